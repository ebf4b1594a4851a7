#pragma once

#include "scan/request.h"
#include "verdict/verdict.h"

namespace sudokucam::scan {

/// Replaces the evidence with the user's corrections. The reading must be upright.
void applyCorrections(const Edits& edits, page::Reading& reading);

/// The answer to the clues that the user has vouched for, if there are any.
std::optional<verdict::Verdict> vouchedAnswer(const Edits& edits, puzzle::RulesChoice rules,
                                              page::Reading reading);

/// Whether the verdict was reached with exactly these edits.
bool matchesEdits(const verdict::Verdict& verdict, const Edits& edits);

} // namespace sudokucam::scan

#pragma once

#include "scan/request.h"
#include "verdict/verdict.h"

namespace sudokucam::scan {

/// Puts the user's word in place of the evidence. The reading is upright.
void applyCorrections(const Request& request, PuzzleId id, page::Reading& reading);

/// The answer to the clues that the user has vouched for, if there are any.
std::optional<verdict::Verdict> vouchedAnswer(const Request& request, PuzzleId id, page::Reading reading);

/// Whether the verdict was reached with just the corrections and vouched clues that the request has for this
/// puzzle.
bool heedsCorrections(const verdict::Verdict& verdict, const Request& request, PuzzleId id);

} // namespace sudokucam::scan

#pragma once

#include "hints/walkthrough.h"

#include <QString>

namespace sudokucam::wording {

// The three stages of a hint, in whole sentences. Each reveals more than the one before.

QString sayWhere(const hints::Step& step, const puzzle::Layout& layout);
/// Names the step's digits and houses. The caller shows the technique's name first.
QString sayWhat(const hints::Step& step, const puzzle::Layout& layout);
QString explain(const hints::Step& step, const puzzle::Layout& layout);

/// Says where the mistake is, without revealing the right digit.
QString explain(const hints::Mistake& mistake);

/// "5 in r3c4", or "no 7 in r1c2 and r1c5".
QString summarise(const hints::Step& step, const puzzle::Layout& layout);

} // namespace sudokucam::wording

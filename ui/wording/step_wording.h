#pragma once

#include "hints/walkthrough.h"

#include <QString>

namespace sudokucam::wording {

// Each gives whole sentences, and each of the first three gives away more than the one before.

QString sayWhere(const hints::Step& step, const puzzle::Layout& layout);
/// Its digits. The technique's name goes before.
QString sayWhat(const hints::Step& step, const puzzle::Layout& layout);
QString explain(const hints::Step& step, const puzzle::Layout& layout);

/// It names no right digit.
QString explain(const hints::Mistake& mistake);

/// "5 in r3c4", or "no 7 in r1c2 and r1c5".
QString summarise(const hints::Step& step, const puzzle::Layout& layout);

} // namespace sudokucam::wording

#pragma once

#include "digits/turn.h"
#include "scan/marks.h"

namespace sudokucam::scan {

/// Byröd's vote: the turn under which the marks lie nearest to the digits' templates.
/// Without a clear vote it is the upright one.
digits::Turn voteOnTurn(const Marks& marks);

} // namespace sudokucam::scan

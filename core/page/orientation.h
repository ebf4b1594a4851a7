#pragma once

#include "digits/turn.h"
#include "page/marks.h"

namespace sudokucam::page {

/// Byröd's vote: the turn under which the glyphs lie nearest to the digits' templates.
digits::Turn voteOnTurn(const PageInk& marks);

} // namespace sudokucam::page

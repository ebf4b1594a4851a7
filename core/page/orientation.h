#pragma once

#include "digits/turn.h"
#include "page/page_glyphs.h"

namespace sudokucam::page {

/// Byröd's vote: the turn under which the glyphs lie nearest to the digits' templates.
digits::Turn voteOnTurn(const PageGlyphs& glyphs);

} // namespace sudokucam::page

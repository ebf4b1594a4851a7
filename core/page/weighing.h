#pragma once

#include "page/print_style.h"

namespace sudokucam::page {

// Whether a cell holds a clue, by how its ink compares with the grid's print. Odds are logs, in nats.

inline constexpr float kLongestOdds = 30;

/// Taller than pencil marks are.
bool isTallEnough(const digits::Glyph& glyph, const PrintStyle& style);

/// The odds of a clue from the mark's darkness, size and place, whatever its shape.
float plainOddsOf(const digits::Glyph& glyph, const PrintStyle& style);

digits::Evidence weighMark(const digits::Glyph& glyph, digits::Opinion opinion, const PrintStyle& style,
                           Visibility visibility, const InkOdds& sorting);

/// For a cell that is in view and has no mark.
digits::Evidence weighBareCell(float contrast, const PrintStyle& style);

} // namespace sudokucam::page

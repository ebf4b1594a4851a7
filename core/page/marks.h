#pragma once

#include "digits/glyph.h"
#include "page/front_view.h"

#include <optional>

namespace sudokucam::page {

/// The glyphs of a view, for the readers of print.
struct PageInk {
    puzzle::PerCell<std::optional<digits::Glyph>> glyphs;

    /// The median of those cells' glyphs; see digits::Glyph.
    [[nodiscard]] float sharpnessOf(std::span<const puzzle::Cell> cells) const;
};

/// Only those cells get a glyph.
PageInk findMarks(const FrontView& view, std::span<const puzzle::Cell> cells);

} // namespace sudokucam::page

#pragma once

#include "digits/glyph.h"
#include "page/front_view.h"

#include <optional>

namespace sudokucam::page {

/// The glyphs of a front view, for the readers of printed digits.
struct PageGlyphs {
    puzzle::PerCell<std::optional<digits::Glyph>> byCell;

    /// The median digits::Glyph::sharpness in `cells`.
    [[nodiscard]] float sharpnessOf(std::span<const puzzle::Cell> cells) const;
};

PageGlyphs findGlyphs(const FrontView& view, std::span<const puzzle::Cell> cells);

} // namespace sudokucam::page

#pragma once

#include "digits/reader_choice.h"
#include "digits/readers.h"
#include "page/marks.h"

namespace sudokucam::page {

/// All that the cell model is told about a mark before it looks at pixels. A change calls for ./dev train.
struct MarkFeatures {
    std::array<float, 2> place{}; ///< Column and row, from the middle of the grid.
    /// Alike for all the clues of a page: size, place, darkness, colours, stroke and slant.
    std::array<float, 21> traits{};
    /// The rest: how well it reads and is seen, and by which reader.
    std::array<float, 18> facts{};
    digits::DigitCosts costs{}; ///< The reader's.
    /// The glyph at half the resolution, where a shift of a pixel matters less. Its length is 1.
    std::array<float, digits::kPatchSize / 4> thumbnail{};
};

/// One for each mark of an upright view.
std::vector<MarkFeatures> describeMarks(const FrontView& view, const PageInk& marks, digits::Reader reader);

} // namespace sudokucam::page

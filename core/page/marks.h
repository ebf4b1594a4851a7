#pragma once

#include "digits/glyph.h"
#include "page/front_view.h"

#include <optional>
#include <vector>

namespace sudokucam::page {

struct Mark {
    puzzle::Cell cell;
    digits::Glyph glyph;
    cv::Point2f hue; ///< See FrontView::hue.
};

/// The ink on a view, cell by cell.
struct PageInk {
    /// Those dark enough to be worth reading, in cells that are not hidden.
    std::vector<Mark> marks;
    puzzle::PerCell<float> contrast; ///< Of every cell's middle.
    float strongContrast = 0;        ///< That of a well-inked digit.
    float noiseContrast = 0;         ///< That of a bare cell.
    bool diagonalsMarked = false;    ///< Drawn or shaded, as on a Sudoku X page.
};

/// Skipped cells pass for bare.
PageInk findMarks(const FrontView& view, const puzzle::PerCell<bool>& skipped = {});

} // namespace sudokucam::page

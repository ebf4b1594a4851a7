#pragma once

#include "digits/glyph.h"
#include "page/front_view.h"

#include <optional>
#include <vector>

namespace sudokucam::page {

struct Mark {
    puzzle::Cell cell;
    digits::Glyph glyph;  ///< Blank, with no contrast, if no ink reaches the middle.
    float contrast = 0;   ///< Of the darkest ink in the cell, which may lie beside the glyph.
    float strayShare = 0; ///< Of the cell's dark pixels, outside the glyph.
};

/// The ink on a view, cell by cell.
struct PageInk {
    /// The cells that are worth judging: with ink, or with a ground that may be a cover.
    std::vector<Mark> marks;
    puzzle::PerCell<float> contrast; ///< Of every cell's middle.
    float strongContrast = 0;        ///< That of a well-inked digit.
    float noiseContrast = 0;         ///< That of a bare cell.
    bool diagonalsMarked = false;    ///< Drawn or shaded, as on a Sudoku X page.
};

/// How much a cell may cost to read.
enum class Care {
    full,
    close,  ///< Its pixels go to the convolutional network, however plain it seems.
    glance, ///< Its pixels do not go to the convolutional network.
    none    ///< It counts as unseen.
};
using Attention = puzzle::PerCell<Care>;

Attention evenAttention(int side, Care care = Care::full);

/// Squares of cells that are each about as much as a classic page, and together cover a grid.
std::vector<cv::Rect> partsOf(int side);

PageInk findMarks(const FrontView& view, const Attention& attention);

} // namespace sudokucam::page

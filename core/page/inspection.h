#pragma once

#include "digits/planes.h"
#include "digits/reader_choice.h"
#include "page/mean_front.h"
#include "page/page_glyphs.h"
#include "page/reading.h"

namespace sudokucam::page {

/// One view of a grid, set the right way up, and read.
struct Inspection {
    mesh::Mesh mesh;
    FrontView view;
    PageGlyphs glyphs;
    digits::Levels levels;
    Reading reading;

    /// Whether the picture is too dark. An app's dark theme does not count, because its digits are bright.
    [[nodiscard]] bool isDim() const;
    /// Whether the cell is unreadable and its lines show a cover. Weaker signs count if the network read it.
    [[nodiscard]] bool isCovered(puzzle::Cell cell) const;
};

/// Reads the whole grid with the page network, in whichever orientation it lies. If the user has chosen a
/// reader, that reader has the most weight for printed digits.
Inspection inspect(const mesh::Pyramid& pyramid, const mesh::LocatedGrid& located, digits::Reader reader);

/// Adds the frame to the running mean, and replaces the reading with that of the mean. Cages are kept.
void readAveraged(const cv::Mat3b& picture, MeanFront& mean, Inspection& inspection);

/// Reads one cell again with the CNN alone. The cell may lie outside the grid.
CellOdds rereadCell(const cv::Mat3b& picture, const Inspection& inspection, cv::Point cell);

/// Looks for numbers above and to the left of the grid, beyond the page network's margin. They are clues to
/// an unknown rule, so finding them sets the reading's `unknownRule`.
bool findNumbersOutside(const cv::Mat3b& picture, Inspection& inspection);

/// Reads the notes and the handwritten entries among `cells` again, from close-ups.
void readCloseUps(const mesh::Pyramid& pyramid, std::span<const puzzle::Cell> cells, Inspection& inspection);

} // namespace sudokucam::page

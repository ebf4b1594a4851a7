#pragma once

#include "digits/planes.h"
#include "digits/reader_choice.h"
#include "page/marks.h"
#include "page/mean_front.h"
#include "page/reading.h"

namespace sudokucam::page {

/// One view of a grid, set the right way up, and read.
struct Inspection {
    mesh::Mesh mesh;
    FrontView view;
    PageInk marks;
    digits::Levels levels;
    Reading reading;

    /// An app's dark theme is not: its digits are bright.
    [[nodiscard]] bool isDim() const;
    /// By the network if it has read the cell, and else by the lines.
    [[nodiscard]] bool isCovered(puzzle::Cell cell) const;
};

/// The page network reads the whole grid, which may lie any way up. Where the user has chosen a reader, the
/// digits in print are that reader's.
Inspection inspect(const mesh::Pyramid& pyramid, const mesh::LocatedGrid& located, digits::Reader reader);

/// Adds the frame to the mean, and reads that in its place. The sums stay as they were read.
void readAveraged(const cv::Mat3b& picture, MeanFront& mean, Inspection& inspection);

/// The network reads one cell again, by itself.
CellOdds lookAgain(const cv::Mat3b& picture, const Inspection& inspection, cv::Point cell);

/// Numbers above and to the left of a grid are clues to another rule, and lie beyond the page network's
/// margin. If there are such, the reading says so from then on.
bool findNumbersOutside(const cv::Mat3b& picture, Inspection& inspection);

/// Reads the notes of those of the cells that were found to hold some.
void readNotes(const mesh::Pyramid& pyramid, std::span<const puzzle::Cell> cells, Inspection& inspection);

} // namespace sudokucam::page

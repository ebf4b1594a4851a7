#pragma once

#include "overlay/step_drawing.h"
#include "scan/request.h"
#include "scan/result.h"
#include "verdict/cell_reading.h"

namespace sudokucam::overlay {

/// How the puzzle that is also on the board is to be shown.
struct Guidance {
    explicit Guidance(const scan::Puzzle& found)
        : puzzle(found.id), cells(found.cells), revealed(cells.side()), foundOut(cells.side()),
          corrected(cells.side()), candidates(cells.side()) {}

    scan::PuzzleId puzzle{};
    puzzle::PerCell<verdict::CellReading> cells; ///< With the entries as the user has corrected them.
    puzzle::PerCell<bool> revealed;
    puzzle::PerCell<bool> foundOut; ///< Wrong entries that the board shows as such.
    puzzle::PerCell<bool> corrected;
    std::optional<Hint> hint;
    puzzle::Candidates candidates;
};

} // namespace sudokucam::overlay

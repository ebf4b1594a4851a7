#pragma once

#include "hints/step.h"
#include "scan/request.h"
#include "verdict/cell_reading.h"

#include <QColor>

namespace sudokucam::overlay {

/// A cell's part in a step.
enum class Highlight {
    none,
    context, ///< In a house that the step names.
    target,  ///< Loses a pencil mark.
    key      ///< The step rests on it.
};

puzzle::PerCell<Highlight> highlightsOf(const hints::Step& step, const puzzle::Layout& layout);

/// Translucent, for any paper. Key cells also get a solid frame and targets a dashed one.
QColor tintOf(Highlight highlight);

/// How the puzzle that is also on the board is to be shown.
struct Guidance {
    scan::PuzzleId puzzle{};
    puzzle::PerCell<verdict::CellReading> cells; ///< With the entries as the user has corrected them.
    puzzle::PerCell<bool> revealed;
    puzzle::PerCell<bool> foundOut; ///< Wrong entries that the board shows as such.
    puzzle::PerCell<bool> corrected;
    puzzle::PerCell<Highlight> highlights;
    puzzle::Candidates candidates;
};

} // namespace sudokucam::overlay

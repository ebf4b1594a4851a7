#pragma once

#include "page/reading.h"

namespace sudokucam::verdict {

/// A cell that is certainly of `kind`, in which `first` beats `second` by log-odds of `lead`.
inline page::CellOdds between(puzzle::Digit first, puzzle::Digit second, float lead,
                              page::Kind kind = page::Kind::clue) {
    page::CellOdds odds = page::certainly(kind, first.value());
    odds.costs[second.value() - 1] = lead;
    digits::normalise(odds.costs);
    return odds;
}

inline page::Reading sureReading(const puzzle::Board& clues) {
    page::Reading reading;
    for (const puzzle::Cell cell : clues.cells()) {
        reading.set(cell, page::certainly(clues[cell].isBlank() ? page::Kind::empty : page::Kind::clue,
                                          clues[cell].value()));
        reading.isClear[cell] = true;
    }
    return reading;
}

} // namespace sudokucam::verdict

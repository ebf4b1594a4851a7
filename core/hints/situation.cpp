#include "hints/situation.h"

namespace sudokucam::hints {

using puzzle::Cell;
using puzzle::DigitSet;
using puzzle::House;

DigitSet Situation::openDigits(const House& house) const {
    DigitSet open;
    for (const Cell cell : house.cells) {
        open = open | candidates[cell];
    }
    return open;
}

Cells Situation::placesOf(DigitSet digits, const House& house) const {
    Cells places;
    places.reserve(house.cells.size());
    std::ranges::copy_if(house.cells, std::back_inserter(places),
                         [&](Cell cell) { return !(candidates[cell] & digits).isEmpty(); });
    return places;
}

bool isAmong(Cell cell, const Cells& cells) {
    return std::ranges::find(cells, cell) != cells.end();
}

} // namespace sudokucam::hints

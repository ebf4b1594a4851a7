#include "hints/families.h"

namespace sudokucam::hints {

using puzzle::Cell;
using puzzle::Digit;
using puzzle::DigitSet;

void findNakedSingles(const CandidateGrid& grid, Findings& findings) {
    for (const Cell cell : grid.openCells()) {
        if (grid.candidatesIn(cell).size() == 1) {
            findings.add({.cells = {cell},
                          .digits = grid.candidatesIn(cell),
                          .placed = grid.candidatesIn(cell).front()});
        }
    }
}

void findHiddenSingles(const CandidateGrid& grid, Findings& findings) {
    for (const int house : grid.houses()) {
        const bool isLastCell = (grid.cellsOf(house) & grid.openCells()).size() == 1;
        const Rating rating =
            findings.baseRatingPlus(isLastCell ? 0 : (grid.house(house).isRegion() ? 2 : 5));
        if (!findings.wants(rating)) {
            continue;
        }
        for (const Digit digit : grid.digits()) {
            if (const CellSet places = grid.placesOf(digit, house); places.size() == 1) {
                findings.add({.rating = rating,
                              .cells = places.list(),
                              .digits = DigitSet(digit),
                              .houses = {house},
                              .placed = digit});
            }
        }
    }
}

} // namespace sudokucam::hints

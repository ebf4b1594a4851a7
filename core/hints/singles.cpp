#include "hints/families.h"

namespace sudokucam::hints {

using puzzle::Cell;
using puzzle::Digit;
using puzzle::DigitSet;

void findNakedSingles(const Situation& situation, Findings& findings) {
    for (const Cell cell : situation.openCells()) {
        if (situation.in(cell).size() == 1) {
            findings.add(
                {.cells = {cell}, .digits = situation.in(cell), .placed = situation.in(cell).front()});
        }
    }
}

void findHiddenSingles(const Situation& situation, Findings& findings) {
    for (const int house : situation.houses()) {
        const bool isLastCell = (situation.cellsOf(house) & situation.openCells()).size() == 1;
        const Rating rating =
            findings.baseRatingPlus(isLastCell ? 0 : (situation.house(house).isRegion() ? 2 : 5));
        if (!findings.wants(rating)) {
            continue;
        }
        for (const Digit digit : situation.digits()) {
            if (const CellSet places = situation.placesOf(digit, house); places.size() == 1) {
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

#include "hints/families.h"

namespace sudokucam::hints {

using puzzle::Cell;
using puzzle::Digit;
using puzzle::DigitSet;

void findNakedSets(const CandidateGrid& grid, Findings& findings, int size) {
    for (const int house : grid.houses()) {
        const CellSet open = grid.cellsOf(house) & grid.openCells();
        Cells narrow = open.list();
        std::erase_if(narrow, [&](Cell cell) { return grid.candidatesIn(cell).size() > size; });
        forEachCombination(narrow, size, [&](const Cells& cells) {
            const CellSet chosen(cells);
            if (const DigitSet digits = grid.candidatesIn(chosen); digits.size() == size) {
                // A set that lies in two houses holds for both.
                findings.addStriking(grid.peersOf(chosen), digits,
                                     {.cells = cells, .digits = digits, .houses = {house}});
            }
        });
    }
}

void findHiddenSets(const CandidateGrid& grid, Findings& findings, int size) {
    for (const int house : grid.houses()) {
        const DigitSet open = grid.candidatesIn(grid.cellsOf(house));
        std::vector<Digit> rare = open.digits();
        std::erase_if(rare, [&](Digit digit) { return grid.placesOf(digit, house).size() > size; });
        forEachCombination(rare, size, [&](const std::vector<Digit>& chosen) {
            DigitSet digits;
            CellSet places;
            for (const Digit digit : chosen) {
                digits = digits | DigitSet(digit);
                places = places | grid.placesOf(digit, house);
            }
            if (places.size() == size) {
                findings.addStriking(places, open - digits,
                                     {.cells = places.list(), .digits = digits, .houses = {house}});
            }
        });
    }
}

} // namespace sudokucam::hints

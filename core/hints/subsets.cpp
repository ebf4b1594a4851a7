#include "hints/families.h"

namespace sudokucam::hints {

using puzzle::Cell;
using puzzle::Digit;
using puzzle::DigitSet;

void findNakedSets(const Situation& situation, Findings& findings, int size) {
    for (const int house : situation.houses()) {
        const CellSet open = situation.cellsOf(house) & situation.openCells();
        Cells narrow = open.list();
        std::erase_if(narrow, [&](Cell cell) { return situation.in(cell).size() > size; });
        forEachCombination(narrow, size, [&](const Cells& cells) {
            const CellSet chosen(cells);
            if (const DigitSet digits = situation.in(chosen); digits.size() == size) {
                // A set that lies in two houses holds for both.
                findings.addStriking(situation.peersOf(chosen), digits,
                                     {.cells = cells, .digits = digits, .houses = {house}});
            }
        });
    }
}

void findHiddenSets(const Situation& situation, Findings& findings, int size) {
    for (const int house : situation.houses()) {
        const DigitSet open = situation.in(situation.cellsOf(house));
        std::vector<Digit> rare = open.digits();
        std::erase_if(rare, [&](Digit digit) { return situation.placesOf(digit, house).size() > size; });
        forEachCombination(rare, size, [&](const std::vector<Digit>& chosen) {
            DigitSet digits;
            CellSet places;
            for (const Digit digit : chosen) {
                digits = digits | DigitSet(digit);
                places = places | situation.placesOf(digit, house);
            }
            if (places.size() == size) {
                findings.addStriking(places, open - digits,
                                     {.cells = places.list(), .digits = digits, .houses = {house}});
            }
        });
    }
}

} // namespace sudokucam::hints

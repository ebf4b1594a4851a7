#include "scan/result.h"

namespace sudokucam::scan {

puzzle::Board cluesOf(const Puzzle& found) {
    puzzle::Board clues;
    for (const puzzle::Cell cell : puzzle::kAllCells) {
        if (found.cells[cell].content == Content::clue) {
            clues[cell] = found.cells[cell].digit;
        }
    }
    return clues;
}

std::string cluesText(const Puzzle& found) {
    std::string text = puzzle::toString(cluesOf(found));
    for (const puzzle::Cell cell : puzzle::kAllCells) {
        if (found.cells[cell].content == Content::unknown) {
            text[cell.index()] = '?';
        }
    }
    return text;
}

} // namespace sudokucam::scan

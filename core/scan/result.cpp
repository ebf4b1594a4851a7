#include "scan/result.h"

#include <algorithm>

namespace sudokucam::scan {

puzzle::Board cluesOf(const Puzzle& found) {
    puzzle::Board clues;
    for (const puzzle::Cell cell : found.layout.cells()) {
        if (found.cells[cell].content == verdict::Content::clue) {
            clues[cell] = found.cells[cell].digit;
        }
    }
    return clues;
}

std::string cluesText(const Puzzle& found) {
    std::string text = puzzle::toString(cluesOf(found), found.layout);
    for (const puzzle::Cell cell : found.layout.cells()) {
        if (found.cells[cell].content == verdict::Content::unknown) {
            text[cell.number(found.layout.side())] = '?';
        }
    }
    return text;
}

int countSolved(const Result& result) {
    return static_cast<int>(std::ranges::count(result.puzzles, verdict::Status::solved, &Puzzle::status));
}

} // namespace sudokucam::scan

#include "scan/result.h"

#include <algorithm>

namespace sudokucam::scan {

puzzle::Board cluesOf(const Puzzle& found) {
    puzzle::Board clues(found.layout.side());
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

std::string entriesText(const Puzzle& found) {
    puzzle::Board entries(found.layout.side());
    std::ranges::transform(found.cells, entries.begin(), [](const auto& cell) { return cell.attempt.digit; });
    std::string text = puzzle::toString(entries, found.layout);
    for (const puzzle::Cell cell : found.layout.cells()) {
        if (found.cells[cell].attempt.isEntry() && entries[cell].isBlank()) {
            text[cell.number(found.layout.side())] = '?';
        }
    }
    return text;
}

std::string notesText(const verdict::Attempt& attempt) {
    std::string text;
    for (const puzzle::Digit digit : attempt.notes.digits()) {
        text += std::to_string(digit.value());
    }
    return attempt.kind == page::Kind::notes && text.empty() ? "?" : text;
}

int countSolved(const Result& result) {
    return static_cast<int>(std::ranges::count(result.puzzles, verdict::Status::solved, &Puzzle::status));
}

} // namespace sudokucam::scan

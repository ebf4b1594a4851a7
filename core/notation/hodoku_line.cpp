#include "notation/hodoku_line.h"

#include "notation/string_utils.h"
#include "notation/text_line.h"

namespace sudokucam::notation {

using puzzle::Cell;
using puzzle::Digit;

std::optional<TextItem> readHodokuLine(const Line& line) {
    constexpr std::size_t kCellsField = 3;
    constexpr std::size_t kFewestCells = 30; // for the line to count as a puzzle, valid or not
    const std::string_view text = trimmed(line.text);
    const Substrings fields = text.starts_with(':') ? splitAt(text, ":") : Substrings();
    if (fields.size() <= kCellsField || fields[kCellsField].size() < kFewestCells) {
        return std::nullopt;
    }
    std::string clues;
    std::string entries;
    for (bool isEntry = false; const char symbol : fields[kCellsField]) {
        if (symbol != '+') {
            clues += isEntry ? '.' : symbol;
            entries += isEntry ? symbol : '.';
        }
        isEntry = symbol == '+';
    }
    for (const std::string& cells : {clues, entries}) {
        if (const std::optional<TextFault> fault = faultInCells(cells, puzzle::kClassicCellCount)) {
            return TextItem{line.number, std::nullopt, *fault};
        }
    }
    PlayedPuzzle game{{}, boardFromCells(clues), {}};
    game.progress.entries = boardFromCells(entries);
    for (const std::string_view word :
         wordsOf(fields.size() > kCellsField + 1 ? fields[kCellsField + 1] : "")) {
        if (word.size() != 3 || !consistsOf(word, "123456789")) {
            return TextItem{line.number, std::nullopt, {TextFault::Kind::badCandidate}};
        }
        puzzle::DigitSet& struck = game.progress.struck[Cell(word[1] - '1', word[2] - '1')];
        struck = struck | digitsIn(word.substr(0, 1));
    }
    game.setCandidates(game.candidates());
    return itemOf(game, line.number);
}

std::string toHodokuLine(const PlayedPuzzle& game) {
    const puzzle::Board filled = game.filled();
    const puzzle::Candidates struck =
        puzzle::candidatesOf(filled, puzzle::Layout::classic()) - game.candidates();
    std::string cells;
    std::string words;
    for (const Cell cell : game.layout.cells()) {
        cells += filled[cell] == game.clues[cell] ? "" : "+";
        cells += game.layout.symbolOf(filled[cell]);
        for (const Digit digit : struck[cell]) {
            words += words.empty() ? "" : " ";
            words += std::to_string(100 * digit.value() + 10 * (cell.row() + 1) + cell.column() + 1);
        }
    }
    return ":0000:x:" + cells + ':' + words + "::\n";
}

} // namespace sudokucam::notation

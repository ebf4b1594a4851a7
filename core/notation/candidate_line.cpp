#include "notation/candidate_line.h"

#include "notation/string_utils.h"

namespace sudokucam::notation {

std::optional<TextItem> readCandidateLine(const Line& line) {
    constexpr std::size_t kPlaces = puzzle::kClassicSide;
    constexpr std::size_t kLength = kPlaces * puzzle::kClassicCellCount;
    const Substrings words =
        line.text.size() < kLength ? Substrings() : wordsOf(uncommented(line.text), " \t,;");
    const auto word = std::ranges::find(words, kLength, &std::string_view::size);
    if (word == words.end() || !consistsOf(*word, "0123456789.")) {
        return std::nullopt;
    }
    PlayedPuzzle game;
    puzzle::Candidates candidates;
    for (const puzzle::Cell cell : game.layout.cells()) {
        const int number = cell.number(puzzle::kClassicSide);
        const std::string_view places = word->substr(kPlaces * number, kPlaces);
        for (char own = '1'; const char symbol : places) {
            if (symbol != own++ && symbol != '.' && symbol != '0') {
                return TextItem{line.number, std::nullopt, {TextFault::Kind::damagedCell, number + 1}};
            }
        }
        candidates[cell] = digitsIn(places);
        game.clues[cell] = candidates[cell].size() == 1 ? candidates[cell].front() : puzzle::Digit();
    }
    game.setCandidates(candidates);
    return itemOf(game, line.number);
}

} // namespace sudokucam::notation

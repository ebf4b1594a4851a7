#include "notation/gnome_share.h"

#include "notation/string_utils.h"

namespace sudokucam::notation {

std::optional<TextItem> readGnomeShare(const Line& line) {
    constexpr int kSide = puzzle::kClassicSide;
    constexpr std::size_t kHeader = 6; // `#`, and the counts of two digits in each character
    constexpr std::size_t kFewestClues = 17;
    const std::string_view text = trimmed(line.text);
    const auto isCode = [](char symbol) { return symbol >= '!' && symbol < '!' + puzzle::kClassicCellCount; };
    if (!text.starts_with('#') || text.size() < kHeader + kFewestClues ||
        !std::ranges::all_of(text, isCode)) {
        return std::nullopt;
    }
    puzzle::Board clues;
    std::string_view places = text.substr(kHeader);
    for (int digit = 1; digit <= kSide; ++digit) {
        const int counts = text[(digit + 1) / 2] - '!';
        for (int count = digit % 2 == 1 ? counts % kSide : counts / kSide; count > 0; --count) {
            const int place = places.empty() ? 0 : places.front() - '!';
            puzzle::Digit& clue = clues[puzzle::Cell(place % kSide, place / kSide)];
            if (places.empty() || !clue.isBlank()) {
                return std::nullopt;
            }
            clue = puzzle::Digit(digit);
            places.remove_prefix(1);
        }
    }
    return places.empty() ? std::optional(TextItem{line.number, clues}) : std::nullopt;
}

} // namespace sudokucam::notation

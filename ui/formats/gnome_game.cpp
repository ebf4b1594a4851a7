#include "formats/gnome_game.h"

namespace sudokucam::formats {

notation::TextItem readGnomeGame(const QJsonArray& cells, std::int64_t line) {
    constexpr int kSide = puzzle::kClassicSide;
    notation::PlayedPuzzle game;
    for (int count = 0; const QJsonValue stated : cells) {
        bool isValid = stated["fixed"].isBool();
        const auto number = [&](const QJsonValue& value, int least, int most) {
            isValid &= value.toInt(-1) >= least && value.toInt() <= most;
            return std::clamp(value.toInt(), least, most);
        };
        const puzzle::Cell cell{number(stated["position"][0], 0, kSide - 1),
                                number(stated["position"][1], 0, kSide - 1)};
        const puzzle::Digit digit(number(stated["value"], 0, kSide));
        (stated["fixed"].toBool() ? game.clues : game.progress.entries)[cell] = digit;
        for (const QJsonValue mark : digit.isBlank() ? stated["earmarks"].toArray() : QJsonArray()) {
            game.progress.notes[cell] =
                game.progress.notes[cell] | puzzle::DigitSet(puzzle::Digit(number(mark, 1, kSide)));
        }
        ++count;
        if (!isValid) {
            return {line, std::nullopt, {notation::TextFault::Kind::damagedCell, count}};
        }
    }
    return itemOf(game, line);
}

} // namespace sudokucam::formats

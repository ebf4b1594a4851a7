#include "notation/open_sudoku_cells.h"

#include "notation/string_utils.h"
#include "notation/text_line.h"

namespace sudokucam::notation {
namespace {

using puzzle::DigitSet;

constexpr std::string_view kVersionMark = "version: ";
constexpr int kLatestVersion = 5;

std::optional<DigitSet> notesInField(std::string_view field, int version) {
    if (version == 1) {
        return consistsOf(field, "123456789,-") ? std::optional(digitsIn(field)) : std::nullopt;
    }
    const std::optional<int> mask = numberIn(field);
    return mask && *mask < 1 << puzzle::kClassicSide ? std::optional(DigitSet::ofBits(*mask)) : std::nullopt;
}

/// The fields are the value, the notes, and whether it is editable. Version 4 has corner notes and centre
/// notes, and version 5 a colour after them.
bool readCell(std::span<const std::string_view> fields, int version, puzzle::Cell cell, PlayedPuzzle& game) {
    const std::optional<int> value = numberIn(fields.front());
    const std::optional<DigitSet> corner = notesInField(fields[1], version);
    const std::optional<DigitSet> centre = notesInField(fields[version < 4 ? 1 : 2], version);
    if (!value || *value > puzzle::kClassicSide || !corner || !centre ||
        (fields.back() != "0" && fields.back() != "1")) {
        return false;
    }
    (fields.back() == "0" ? game.clues : game.progress.entries)[cell] = puzzle::Digit(*value);
    game.progress.notes[cell] = *value == 0 ? *corner | *centre : DigitSet();
    return true;
}

} // namespace

TextItem readOpenSudokuCells(std::string_view data, std::int64_t line) {
    if (!data.starts_with(kVersionMark)) {
        return itemOfPlainCells(data, line);
    }
    // A line break follows the version: as an entity, or as the space that XML makes of it.
    data.remove_prefix(kVersionMark.size());
    const int version = numberIn(data.substr(0, data.find_first_of("& "))).value_or(0);
    if (version < 1 || version > kLatestVersion) {
        return {line, std::nullopt, {TextFault::Kind::laterVersion}};
    }
    data.remove_prefix(std::min(data.size(), data.substr(0, data.find('|')).find_last_of("; ") + 1));
    const Substrings fields = wordsOf(data, "| ");
    const std::size_t each = std::max(version, 3);
    PlayedPuzzle game;
    for (std::size_t number = 0; const puzzle::Cell cell : game.layout.cells()) {
        const std::size_t first = each * number++;
        if (first + each > fields.size() ||
            !readCell(std::span(fields).subspan(first, each), version, cell, game)) {
            return {line, std::nullopt, {TextFault::Kind::damagedCell, static_cast<std::int64_t>(number)}};
        }
    }
    if (fields.size() > each * puzzle::kClassicCellCount) {
        return {
            line,
            std::nullopt,
            {TextFault::Kind::puzzleLength, static_cast<std::int64_t>((fields.size() + each - 1) / each)}};
    }
    return itemOf(game, line);
}

std::string toOpenSudokuCells(const PlayedPuzzle& game) {
    const puzzle::Board filled = game.filled();
    const puzzle::Candidates candidates = game.candidates();
    std::string data = std::string(kVersionMark) + "1&#10;";
    for (const puzzle::Cell cell : game.layout.cells()) {
        const bool showsStruck = game.progress.notes[cell].isEmpty() && !game.progress.struck[cell].isEmpty();
        std::string notes;
        for (const puzzle::Digit digit : showsStruck ? candidates[cell] : game.progress.notes[cell]) {
            notes += std::to_string(digit.value()) + ',';
        }
        data += std::to_string(filled[cell].value()) + '|' + (notes.empty() ? "-" : notes) +
                (game.clues[cell].isBlank() ? "|1|" : "|0|");
    }
    return data;
}

} // namespace sudokucam::notation

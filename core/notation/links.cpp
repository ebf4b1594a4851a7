#include "notation/links.h"

#include "notation/text_line.h"
#include "notation/text_writer.h"
#include <cctype>

namespace sudokucam::notation {
namespace {

/// Each character is a cell's digit, plus ten for each blank after it.
std::string unpacked(std::string_view packed) {
    constexpr std::string_view kBase62 = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    std::string cells;
    for (const char symbol : packed) {
        const std::size_t value = kBase62.find(symbol);
        cells += value == std::string_view::npos ? std::string(1, symbol)
                                                 : kBase62[value % 10] + std::string(value / 10, '0');
    }
    return cells;
}

} // namespace

std::optional<TextItem> readLink(const Line& line) {
    const std::string_view text = uncommented(line.text);
    const std::size_t query = text.find('?');
    const std::string_view before = query == std::string_view::npos ? "" : text.substr(0, query);
    const bool isExchange = before.find("sudokuexchange") != std::string_view::npos;
    // After a puzzle, it only says where that is from.
    if ((!isExchange && before.find("sudokuwiki") == std::string_view::npos) ||
        classifyLine(before, line.number).kind == TextLine::Kind::puzzle) {
        return std::nullopt;
    }
    // The site's other solvers are for other rules.
    const std::string_view page = before.substr(before.rfind('/') + 1);
    const bool isClassic = isExchange || page.empty() || page.find("sudokuwiki") != std::string_view::npos ||
                           std::ranges::equal(page.substr(0, page.find('.')), std::string_view("sudoku"), {},
                                              [](unsigned char letter) { return std::tolower(letter); });
    const std::string_view key = isExchange ? "s=" : "bd=";
    for (const std::string_view field : wordsOf(text.substr(query), "?& \t\"'`<>()[],;|!")) {
        if (field.starts_with(key) && !isClassic) {
            return TextItem{line.number, std::nullopt, {TextFault::Kind::unknownRules}};
        }
        if (field.starts_with(key)) {
            const std::string cells =
                isExchange ? unpacked(field.substr(key.size())) : std::string(field.substr(key.size()));
            const std::optional<TextFault> fault = faultInCells(cells, puzzle::kClassicCellCount);
            return fault ? TextItem{line.number, std::nullopt, *fault}
                         : TextItem{line.number, boardFromCells(cells)};
        }
    }
    return std::nullopt;
}

std::string toSudokuExchangeLink(const PlayedPuzzle& game) {
    return "https://sudokuexchange.com/play/?s=" + toText(game.filled(), TextFormat::sdm);
}

std::string toSudokuWikiLink(const PlayedPuzzle& game) {
    return "https://www.sudokuwiki.org/sudoku.htm?bd=" + toText(game.filled(), TextFormat::sdm);
}

} // namespace sudokucam::notation

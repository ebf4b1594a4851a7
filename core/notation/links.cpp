#include "notation/links.h"

#include "notation/string_utils.h"
#include "notation/text_line.h"
#include "notation/text_writer.h"

#include <cctype>
#include <charconv>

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

std::string lowered(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), [](unsigned char letter) { return std::tolower(letter); });
    return lower;
}

/// sudokuwiki's two encodings of a position. A cell is two digits, in the base that is the enumerator's
/// value.
enum class Packing { bits = 32, ranges = 36 };

/// False if the number is no valid cell code.
bool unpackCell(int number, Packing packing, puzzle::Cell cell, PlayedPuzzle& game) {
    constexpr int kDigits = puzzle::kClassicSide;
    const bool isLone = packing == Packing::ranges && number >= 1 && number <= 2 * kDigits;
    const int mask = packing == Packing::bits
                         ? number >> 1
                         : (isLone ? 1 << (number - 1) % kDigits : std::max(number - 2 * kDigits, 0));
    const bool isClue = packing == Packing::bits ? number % 2 == 1 : isLone && number <= kDigits;
    if (mask >= 1 << kDigits) {
        return false;
    }
    const auto digits = puzzle::DigitSet::ofBits(mask);
    // With Packing::bits, a cell's only candidate cannot be told from an entry.
    if (digits.size() == 1 && (isLone || packing == Packing::bits)) {
        (isClue ? game.clues : game.progress.entries)[cell] = digits.front();
        return true;
    }
    game.progress.notes[cell] = digits;
    return !isClue;
}

TextItem itemOfPackedCells(std::string_view cells, Packing packing, const puzzle::Layout& layout,
                           std::int64_t line) {
    PlayedPuzzle game{layout, {}, {}};
    for (std::size_t at = 0; const puzzle::Cell cell : layout.cells()) {
        const std::string_view pair = cells.substr(std::min(at, cells.size()), 2);
        at += 2;
        unsigned number = 0;
        const char* end =
            std::from_chars(pair.data(), pair.data() + pair.size(), number, static_cast<int>(packing)).ptr;
        if (end != pair.data() + 2 || !unpackCell(static_cast<int>(number), packing, cell, game)) {
            return {line, std::nullopt, {TextFault::Kind::damagedCell, static_cast<std::int64_t>(at / 2)}};
        }
    }
    if (cells.size() > 2 * layout.cells().size()) {
        return {line, std::nullopt, {TextFault::Kind::puzzleLength, (std::ssize(cells) + 1) / 2}};
    }
    if (puzzle::countDigits(game.clues) == 0) {
        std::swap(game.clues, game.progress.entries); // as on a board that was typed in
    }
    const puzzle::Board filled = game.filled();
    if (std::ranges::all_of(layout.cells(), [&](puzzle::Cell cell) {
            return !filled[cell].isBlank() || !game.progress.notes[cell].isEmpty();
        })) {
        game.setCandidates(puzzle::Candidates(game.progress.notes));
    }
    return itemOf(game, line);
}

/// The rules come from the page's name and from the letter before "9B". Only classic and Sudoku X are
/// supported.
TextItem readSudokuWiki(std::string_view address, std::string_view board, std::int64_t line) {
    const std::string page = lowered(address.substr(address.rfind('/') + 1));
    const bool isHome = page.empty() || page.find("sudokuwiki") != std::string::npos;
    const std::string name = isHome ? "sudoku" : page.substr(0, page.find('.'));
    const bool hasHeader =
        board.size() > 2 && board.front() >= 'A' && board.front() <= 'Z' && board.substr(1, 2) == "9B";
    const char letter = hasHeader ? board.front() : 'S';
    if ((name != "sudoku" && name != "sudokux") || (letter != 'S' && letter != 'X')) {
        return {line, std::nullopt, {TextFault::Kind::unknownRules}};
    }
    const bool isDiagonal = name == "sudokux" || letter == 'X';
    const puzzle::Layout& layout = isDiagonal ? puzzle::Layout::diagonal() : puzzle::Layout::classic();
    constexpr std::size_t kLongestPlain = 3 * puzzle::kClassicCellCount / 2; // characters
    TextItem item = hasHeader ? itemOfPackedCells(board.substr(3), Packing::ranges, layout, line)
                    : board.size() > kLongestPlain ? itemOfPackedCells(board, Packing::bits, layout, line)
                                                   : itemOfPlainCells(board, line);
    item.layout = isDiagonal && item.board ? std::optional(layout) : std::nullopt;
    return item;
}

} // namespace

std::optional<TextItem> readLink(const Line& line) {
    const std::string_view text = uncommented(line.text);
    if (text.find('?') == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string lower = lowered(text);
    const std::size_t exchange = lower.find("sudokuexchange.");
    const std::size_t site = std::min(exchange, lower.find("sudokuwiki."));
    const std::size_t query = text.find('?', site);
    // A link after a puzzle only names its source.
    if (query == std::string_view::npos ||
        classifyLine(text.substr(0, site), line.number).kind == TextLine::Kind::puzzle) {
        return std::nullopt;
    }
    const bool isExchange = site == exchange;
    const std::string_view key = isExchange ? "s=" : "bd=";
    for (const std::string_view field : wordsOf(text.substr(query), "?& \t\"'`<>()[],;|!")) {
        if (field.starts_with(key)) {
            std::string_view value = field.substr(key.size());
            // A sentence may end with the link.
            value.remove_suffix(value.ends_with('.') && value.size() != puzzle::kClassicCellCount &&
                                        value.find('.') + 1 == value.size()
                                    ? 1
                                    : 0);
            return isExchange ? itemOfPlainCells(unpacked(value), line.number)
                              : readSudokuWiki(text.substr(site, query - site), value, line.number);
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

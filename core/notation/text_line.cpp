#include "notation/text_line.h"

#include "notation/plain_symbol.h"
#include "notation/string_utils.h"

#include <algorithm>
#include <vector>

namespace sudokucam::notation {
namespace {

using puzzle::kClassicCellCount;
using puzzle::kClassicSide;
using Kind = TextLine::Kind;

constexpr std::string_view kCellSeparators = " \t|+!,;\"'[]{}";
constexpr std::string_view kWordSeparators = " \t|+!,;\"'[]():/=";

constexpr std::size_t kLongestLine =
    4096; // Characters; only a comment can be longer, and its end is skipped.

// With this many cells, a line counts as a row or a puzzle, valid or not, rather than as a title.
constexpr std::size_t kFewestCellsOfRow = 5;
constexpr std::size_t kFewestCellsOfPuzzle = 30;

/// The digit that each symbol stands for, or -1. Without a table, parsing would cost as much as solving.
constexpr auto kCellValues = [] {
    std::array<std::int8_t, 256> values{};
    values.fill(-1);
    for (const unsigned char symbol : std::string_view("0123456789.Xx*_-")) {
        values[symbol] = static_cast<std::int8_t>(symbol >= '1' && symbol <= '9' ? symbol - '0' : 0);
    }
    return values;
}();

bool isCell(char symbol) {
    return kCellValues[static_cast<unsigned char>(symbol)] >= 0;
}

std::size_t countCells(std::string_view text) {
    return std::count_if(text.begin(), text.end(), isCell);
}

bool holdsAnyOf(std::string_view text, std::string_view symbols) {
    return text.find_first_of(symbols) != std::string_view::npos;
}

std::string joined(const Substrings& pieces) {
    std::string text;
    for (const std::string_view piece : pieces) {
        text += piece;
    }
    return text;
}

TextLine lineOfCells(Kind kind, std::string_view cells) {
    return {kind, std::string(cells),
            faultInCells(cells, kind == Kind::puzzle ? kClassicCellCount : kClassicSide), 0};
}

std::string_view valueOfField(std::string_view padded) {
    const std::string_view field = trimmed(padded, " \t\"");
    // A column with gaps is often saved as decimals.
    return field.size() == 3 && field.ends_with(".0") ? field.substr(0, 1) : field;
}

/// The cells of a line that has a field for each, where an empty field is a blank.
std::optional<std::string> cellsOfFields(std::string_view text, std::string_view delimiter) {
    std::string cells;
    for (const std::string_view padded : splitAt(text, delimiter)) {
        const std::string_view field = valueOfField(padded);
        if (field.size() > 1) {
            return std::nullopt;
        }
        cells += field.empty() ? ' ' : field.front();
    }
    // A row that spells out all nine cells may be indented, or end in a delimiter.
    if (const std::string_view inner = trimmed(cells, " ");
        inner.size() == kClassicSide && !holdsAnyOf(inner, " ")) {
        return std::string(inner);
    }
    std::replace(cells.begin(), cells.end(), ' ', '.');
    return cells;
}

/// Reads three boxes of equal width between bars, with spaces for blanks. Blanks become underscores, so that
/// an all-blank row counts as a row only in a grid of this style, and as spacing in any other.
std::optional<std::string> cellsOfFramedRow(std::string_view inner) {
    const Substrings boxes = splitAt(inner, "|");
    const std::size_t width = boxes.front().size();
    if (boxes.size() != 3 || (width % 2 == 0 && width != 6) || width < 3 || width > 9 ||
        !consistsOf(inner, "123456789 |")) {
        return std::nullopt;
    }
    const std::size_t step = width == 9 ? 3 : (width == 3 ? 1 : 2);
    std::string cells;
    for (const std::string_view box : boxes) {
        if (box.size() != width) {
            return std::nullopt;
        }
        for (const std::size_t place : {width / 2 - step, width / 2, width / 2 + step}) {
            // At a width of six, the space of each cell may follow its digit.
            cells += width == 6 && box[place] == ' ' ? box[place - 1] : box[place];
        }
    }
    const bool holdsEveryDigit = countCells(cells) == countCells(inner);
    std::ranges::replace(cells, ' ', '_');
    return holdsEveryDigit ? std::optional(cells) : std::nullopt;
}

std::optional<std::string> cellsOfTableRow(std::string_view text) {
    for (const std::string_view delimiter : {",", ";", "\t"}) {
        if (holdsAnyOf(text, delimiter)) {
            return cellsOfFields(text, delimiter);
        }
    }
    const std::string_view boxed = trimmed(text, kSpaces);
    if (boxed.size() > 1 && boxed.starts_with('|') && boxed.ends_with('|') && holdsAnyOf(boxed, " ")) {
        if (auto cells = cellsOfFields(boxed.substr(1, boxed.size() - 2), "|");
            cells && cells->size() == kClassicSide) {
            return cells;
        }
        return cellsOfFramedRow(boxed.substr(1, boxed.size() - 2));
    }
    return std::nullopt;
}

/// The first long word is the puzzle; a name may come before it and a rating after it.
std::optional<std::string_view> longWordOf(std::string_view text) {
    for (const std::string_view word : wordsOf(text, kWordSeparators)) {
        if (countCells(word) >= kFewestCellsOfPuzzle) {
            return word;
        }
    }
    return std::nullopt;
}

/// 81 cells in groups of one size, perhaps with a comment. A rating cannot make up for a missing cell.
std::optional<std::string> cellsOfEvenGroups(const Substrings& groups) {
    const std::size_t size = groups.empty() ? 0 : groups.front().size();
    const auto end = std::find_if(groups.begin(), groups.end(), [size](std::string_view group) {
        return group.size() != size || countCells(group) != size;
    });
    std::string cells = joined({groups.begin(), end});
    return cells.size() == kClassicCellCount ? std::optional(std::move(cells)) : std::nullopt;
}

/// 2031-05-17 or 17.05.2031, which are made of digits and blanks too.
bool isDate(std::string_view text) {
    std::string shape(trimmed(text, " \t,;"));
    std::replace_if(
        shape.begin(), shape.end(), [](char symbol) { return symbol >= '0' && symbol <= '9'; }, '0');
    return shape == "0000-00-00" || shape == "00.00.0000";
}

/// Whether all fields but one are cells, as in "5,3,,N/A,7,,,,".
bool hasOneBadField(const Substrings& groups) {
    constexpr int kFewestGoodFields = 3;
    const auto good = std::count_if(groups.begin(), groups.end(), [](std::string_view group) {
        return group.size() == 1 && isCell(group[0]);
    });
    return good >= kFewestGoodFields && good + 1 == std::ssize(groups);
}

/// Such as #DIV/0!, #NAME? or #N/A, in any language, or the #### of a column that is too narrow.
bool isSheetError(std::string_view field) {
    const bool isCode = std::ranges::none_of(
        field, [](char symbol) { return symbol == ' ' || (symbol >= 'a' && symbol <= 'z'); });
    return field.starts_with('#') && isCode &&
           (field.ends_with('!') || field.ends_with('?') || (field.starts_with("#N") && field.size() <= 4) ||
            (field.size() > 2 && consistsOf(field, "#")));
}

/// A spreadsheet row with a formula error, whose `#` does not begin a comment.
std::optional<TextLine> rowWithSheetError(std::string_view text) {
    std::string cells;
    for (const std::string_view padded : splitAt(text, ",;\t")) {
        const std::string_view field = valueOfField(padded);
        if (field.size() > 1 && !isSheetError(field)) {
            return std::nullopt;
        }
        cells += field.empty() ? '.' : (field == "#" ? ' ' : field.front());
    }
    if (cells.size() < kClassicSide || !holdsAnyOf(cells, "#")) {
        return std::nullopt;
    }
    TextLine line = lineOfCells(cells.size() < kFewestCellsOfPuzzle ? Kind::row : Kind::puzzle, cells);
    line.isFromFields = true;
    return line;
}

/// The cells of a spreadsheet row in which a few fields are words. Each word becomes its first character that
/// is not a cell symbol.
std::optional<std::string> cellsAroundWords(std::string_view text) {
    std::string cells;
    for (const std::string_view padded : splitAt(text, ",;\t")) {
        const std::string_view field = valueOfField(padded);
        const auto odd = std::ranges::find_if_not(field, isCell);
        if (odd == field.end() && field.size() > 1) {
            return std::nullopt;
        }
        cells += odd != field.end() ? *odd : (field.empty() ? '.' : field.front());
    }
    const bool isRow = cells.size() >= kClassicSide && cells.size() <= kClassicSide + 1 &&
                       countCells(cells) >= kFewestCellsOfRow && countCells(cells) < cells.size();
    return isRow && !holdsAnyOf(text, "[]{}") ? std::optional(cells) : std::nullopt;
}

/// The part of a line of C or Java from its first brace to any comment, if that holds only cells. Otherwise
/// the whole line.
std::string_view withoutDeclaration(std::string_view text) {
    if (!holdsAnyOf(text, "{}")) {
        return text;
    }
    const std::size_t brace = text.find('{');
    const std::string_view from = text.substr(brace == std::string_view::npos ? 0 : brace);
    const std::string_view braced = from.substr(0, std::min(from.find("//"), from.find("/*")));
    return consistsOf(braced, "{}0123456789.,;' \t") ? braced : text;
}

/// The fault for a line that only refers to a puzzle, by a link or a game ID.
std::optional<TextFault> faultOfReference(std::string_view text) {
    const auto isLink = [](std::string_view word) {
        const std::string_view host = word.substr(0, word.find('/'));
        return word.find("://") != std::string_view::npos || word.starts_with("www.") ||
               (host.size() < word.size() && holdsAnyOf(host, ".") && host.back() >= 'a' &&
                host.back() <= 'z');
    };
    // A link after a malformed puzzle only names its source.
    const Substrings words = wordsOf(text);
    if (const auto link = std::ranges::find_if(words, isLink);
        link != words.end() && countCells(joined({words.begin(), link})) < kFewestCellsOfRow) {
        return TextFault{TextFault::Kind::foreignLink};
    }
    // Such as "3x3:a1b2" or "9j#42".
    const std::string_view kind = text.substr(0, text.find_first_of(":#"));
    const bool isGameId = words.size() == 1 && kind.size() < text.size() &&
                          kind.find_first_of("23456789") <= 1 && holdsAnyOf(kind, "xj") &&
                          consistsOf(kind, "0123456789abdeijkmrux") &&
                          (text[kind.size()] == '#' || holdsAnyOf(text.substr(kind.size()), "abcdefz"));
    return isGameId ? std::optional(TextFault{TextFault::Kind::gameId}) : std::nullopt;
}

TextLine classifyWithoutDigits(std::string_view text, const std::string& cells) {
    if (!holdsAnyOf(text, "+=")) {
        const bool isOneSymbol = !cells.empty() && consistsOf(cells, cells.substr(0, 1));
        if (isOneSymbol && cells.size() == kClassicSide) {
            return lineOfCells(Kind::rowOrSeparator, cells);
        }
        if (isOneSymbol && cells.size() == kClassicCellCount) {
            return lineOfCells(Kind::puzzle, cells);
        }
    }
    return {Kind::decoration, {}, {}, 0};
}

TextLine classifyCells(std::string_view text) {
    const Substrings groups = wordsOf(text, kCellSeparators);
    const std::optional<std::string> fields = cellsOfTableRow(text);
    const std::string cells = fields.value_or(joined(groups));
    if (consistsOf(text, kSpaces) && cells.size() != kClassicSide) {
        return {};
    }
    if (cells.empty() || (consistsOf(text, " \t-_*=~+|!:.'") && holdsAnyOf(cells, "-_*=~"))) {
        return classifyWithoutDigits(text, cells);
    }
    if (const auto word = longWordOf(text); word && 2 * countCells(*word) > word->size()) {
        const bool isUnderline = !holdsAnyOf(*word, "0123456789.") && word->size() != kClassicCellCount;
        return lineOfCells(isUnderline ? Kind::words : Kind::puzzle, *word);
    }
    if (fields && fields->size() == kClassicCellCount) {
        return lineOfCells(Kind::puzzle, *fields);
    }
    if (const auto grouped = cellsOfEvenGroups(groups)) {
        return lineOfCells(Kind::puzzle, *grouped);
    }

    const std::size_t cellCount = countCells(cells);
    const bool isMostlyCells = cells.size() - cellCount <= 1;
    if (isMostlyCells && cellCount >= kFewestCellsOfPuzzle) {
        TextLine line = lineOfCells(Kind::puzzle, cells);
        line.fault = line.fault.value_or(TextFault{TextFault::Kind::unevenGroups});
        return line;
    }
    const bool isRow = (isMostlyCells && cellCount >= kFewestCellsOfRow && !isDate(text)) ||
                       (holdsAnyOf(text, ",;\t") && hasOneBadField(groups));
    const std::optional<std::string> aroundWords = cellsAroundWords(text);
    TextLine line = lineOfCells(isRow ? Kind::row : Kind::words, aroundWords.value_or(cells));
    line.isFromFields = fields.has_value();
    line.mayBeRow = aroundWords.has_value();
    return line;
}

} // namespace

bool isBarePuzzle(std::string_view text) {
    return text.size() == kClassicCellCount && countCells(text) == kClassicCellCount &&
           !consistsOf(text, ".-_*");
}

TextLine classifyLine(std::string_view text, std::int64_t number) {
    text = text.substr(0, kLongestLine);
    const std::string_view content = uncommented(text);
    const std::string_view bare = trimmed(content);
    TextLine line;
    if (isBarePuzzle(bare)) {
        line = lineOfCells(Kind::puzzle, bare);
    } else if (const auto row = content.size() < text.size() ? rowWithSheetError(text) : std::nullopt) {
        line = *row;
    } else if (trimmed(text, " \t\"").starts_with('#')) {
        line.kind = Kind::decoration;
    } else if (bare.starts_with('[') && bare.ends_with(']') && countCells(bare) < kFewestCellsOfRow) {
        line.kind = Kind::section;
        line.cells = trimmed(bare, "[] ");
    } else {
        line = classifyCells(withoutDeclaration(content));
        if (const auto reference = line.fault ? faultOfReference(trimmed(text)) : std::nullopt) {
            line.fault = reference;
        }
    }
    line.number = number;
    return line;
}

std::optional<TextFault> faultInCells(std::string_view cells, std::size_t count) {
    using enum TextFault::Kind;
    if (const auto odd = std::find_if_not(cells.begin(), cells.end(), isCell); odd != cells.end()) {
        return TextFault{oddSymbol, odd - cells.begin() + 1,
                         *odd == kForeignSymbol ? std::nullopt : std::optional(*odd)};
    }
    if (cells.size() != count) {
        return TextFault{count == kClassicSide ? rowLength : puzzleLength, std::ssize(cells)};
    }
    return std::nullopt;
}

TextItem refusedAsPuzzle(const TextLine& line) {
    if (line.fault &&
        (line.fault->kind == TextFault::Kind::foreignLink || line.fault->kind == TextFault::Kind::gameId)) {
        return {line.number, std::nullopt, *line.fault};
    }
    return {line.number, std::nullopt,
            faultInCells(line.cells, kClassicCellCount).value_or(TextFault{TextFault::Kind::unevenGroups})};
}

puzzle::Board boardFromCells(std::string_view cells) {
    puzzle::Board board;
    std::transform(cells.begin(), cells.end(), board.begin(), [](char symbol) {
        return puzzle::Digit(std::max<int>(0, kCellValues[static_cast<unsigned char>(symbol)]));
    });
    return board;
}

TextItem itemOfPlainCells(std::string_view cells, std::int64_t line) {
    const std::optional<TextFault> fault = faultInCells(cells, kClassicCellCount);
    return fault ? TextItem{line, std::nullopt, *fault} : TextItem{line, boardFromCells(cells)};
}

} // namespace sudokucam::notation

#include "notation/group_grid.h"

#include "notation/string_utils.h"

namespace sudokucam::notation {
namespace {

using puzzle::Cell;
using puzzle::kClassicSide;

constexpr std::size_t kFewestGroups = 5;       // for a line to count as a row, valid or not
constexpr std::size_t kLongestGroupLine = 400; // characters
constexpr std::size_t kMostLines = 40;

/// A horizontal separator, or a row of bars alone, since plainSymbol turns box-drawing characters into bars.
bool isSeparator(std::string_view text) {
    return consistsOf(text, "-=+*.:'| \t") &&
           (text.find("---") != std::string_view::npos || text.find("===") != std::string_view::npos ||
            (consistsOf(text, "| \t") && text.find('|') != std::string_view::npos));
}

/// A blank, or digits in rising order. HoDoKu marks the cells of a step with `*`, and what it strikes with
/// `-`.
bool isGroup(std::string_view word) {
    word.remove_prefix(word.size() == 2 && word.front() == 'u' ? 1 : 0);
    std::string digits(word.substr(word.starts_with('*') ? 1 : 0));
    std::erase(digits, '-');
    return (word.size() == 1 && consistsOf(word, ".0xX")) ||
           (!digits.empty() && !word.ends_with('-') && digits == toString(digitsIn(word)));
}

/// Simple Sudoku writes a row as three words between bars.
Substrings groupsInRow(std::string_view text) {
    Substrings words = text.size() > kLongestGroupLine ? Substrings() : wordsOf(text, " \t|!");
    if (words.size() != 3 || text.find_first_of("|!") == std::string_view::npos ||
        !std::ranges::all_of(words, [](std::string_view word) { return word.size() == 3; })) {
        return words;
    }
    Substrings cells;
    for (int column = 0; column < kClassicSide; ++column) {
        cells.push_back(words[column / 3].substr(column % 3, 1));
    }
    return cells;
}

bool looksLikeRow(const Substrings& groups) {
    return groups.size() >= kFewestGroups && groups.size() < 2 * kClassicSide &&
           2 * std::ranges::count_if(groups, isGroup) >= std::ssize(groups);
}

/// Whether the line is a header of column numbers, 1 to 9, above a frame.
bool isAtColumnNumbers(Lines& lines, std::size_t at) {
    const Substrings words = wordsOf(lines.ahead(at)->text);
    return words == Substrings{"1", "2", "3", "4", "5", "6", "7", "8", "9"} &&
           lines.ahead(at + 1) != nullptr && isSeparator(lines.ahead(at + 1)->text);
}

void addRow(const Substrings& groups, int row, std::int64_t line, GroupGrid& grid) {
    const auto odd = std::ranges::find_if_not(groups, isGroup);
    if (groups.size() != kClassicSide || odd != groups.end()) {
        const TextFault fault = groups.size() != kClassicSide
                                    ? TextFault{TextFault::Kind::rowLength, std::ssize(groups)}
                                    : TextFault{TextFault::Kind::damagedCell, odd - groups.begin() + 1};
        grid.fault = grid.fault.value_or(TextItem{line, std::nullopt, fault});
        return;
    }
    for (int column = 0; const std::string_view group : groups) {
        const Cell cell(row, column++);
        grid.groups[cell] = digitsIn(group);
        grid.isEntry[cell] = group.front() == 'u';
        grid.hasMarks |= group.size() > 1;
    }
}

} // namespace

puzzle::Board GroupGrid::loneDigits() const {
    puzzle::Board board;
    for (const Cell cell : board.cells()) {
        board[cell] = groups[cell].size() == 1 ? groups[cell].front() : puzzle::Digit();
    }
    return board;
}

std::optional<GroupGrid> groupGridAt(Lines& lines, std::size_t start) {
    // A fast exit for most lines of a long list.
    if (lines.ahead(start) == nullptr ||
        lines.ahead(start)->text.find_first_of(" \t|!-=") == std::string::npos) {
        return std::nullopt;
    }
    GroupGrid grid;
    start += isAtColumnNumbers(lines, start) ? 1 : 0;
    const std::string_view top = trimmed(lines.ahead(start)->text);
    const bool hasFrame = isSeparator(top);
    grid.isFramed = hasFrame && (top.front() == '*' || top.front() == '.');
    int rows = 0;
    grid.end = start + (hasFrame ? 1 : 0);
    for (; rows < kClassicSide && grid.end < start + kMostLines && lines.ahead(grid.end) != nullptr;
         ++grid.end) {
        const Line& line = *lines.ahead(grid.end);
        if ((rows > 0 || hasFrame) && (isSeparator(line.text) || trimmed(line.text).empty())) {
            continue;
        }
        const Substrings groups = groupsInRow(line.text);
        if (!looksLikeRow(groups)) {
            break;
        }
        addRow(groups, rows++, line.number, grid);
    }
    if (!grid.hasMarks && (rows < kClassicSide || grid.fault)) {
        return std::nullopt;
    }
    if (rows < kClassicSide) {
        grid.fault = {lines.ahead(start)->number, std::nullopt, {TextFault::Kind::rowCount, rows}};
    } else if (hasFrame && lines.ahead(grid.end) != nullptr && isSeparator(lines.ahead(grid.end)->text)) {
        ++grid.end;
    }
    return grid;
}

std::string toGroupGrid(const puzzle::Candidates& groups) {
    std::array<std::size_t, kClassicSide> widths{};
    for (const Cell cell : groups.cells()) {
        widths[cell.column()] =
            std::max<std::size_t>({widths[cell.column()], 1, static_cast<std::size_t>(groups[cell].size())});
    }
    const auto separator = [&](char side, char joint) {
        std::string text(1, side);
        for (int column = 0; column < kClassicSide; column += 3) {
            text += std::string(widths[column] + widths[column + 1] + widths[column + 2] + 6, '-');
            text += column + 3 < kClassicSide ? joint : side;
        }
        return text + '\n';
    };
    std::string text = separator('.', '.');
    for (const Cell cell : groups.cells()) {
        std::string group = groups[cell].isEmpty() ? "." : toString(groups[cell]);
        group.resize(widths[cell.column()] + 1, ' ');
        text += (cell.column() % 3 == 0 ? "| " : " ") + group;
        text += cell.column() == kClassicSide - 1 ? "|\n" : "";
        text += cell == Cell(2, 8) || cell == Cell(5, 8) ? separator(':', '+') : "";
    }
    return text + separator('\'', '\'');
}

} // namespace sudokucam::notation

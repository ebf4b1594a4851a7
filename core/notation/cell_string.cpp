#include "notation/cell_string.h"

#include "notation/plain_symbol.h"

#include <cmath>

namespace sudokucam::notation {
namespace {

constexpr std::string_view kBlankSymbols = "0.Xx*_-?";
constexpr std::string_view kSymbolsOfAnySize = "0123456789ABCDEFGabcdefg.Xx*_-?#";
constexpr std::size_t kLongestTitleWord = 29; // A longer word of symbols is an attempt at a puzzle.

char upperCase(char symbol) {
    return symbol >= 'a' && symbol <= 'z' ? static_cast<char>(symbol - 'a' + 'A') : symbol;
}

} // namespace

std::optional<int> sideForCells(std::size_t count) {
    const auto side = static_cast<std::size_t>(std::lround(std::sqrt(count)));
    return side * side == count ? std::optional(static_cast<int>(side)) : std::nullopt;
}

/// `0` is a blank if it occurs more often than a symbol can, or together with the highest symbol of the
/// alphabet that starts at 1.
bool countsFromZero(std::string_view cells, int side) {
    if (side <= puzzle::kClassicSide || side > puzzle::kMostDigits) {
        return false;
    }
    const auto zeros = std::ranges::count(cells, '0');
    const char highest = static_cast<char>('A' + side - 10);
    return zeros > 0 && zeros <= side && std::ranges::count(cells, highest, upperCase) == 0;
}

std::optional<puzzle::Digit> digitFor(char symbol, const puzzle::Layout& layout) {
    const std::size_t index = layout.symbols().find(upperCase(symbol));
    return index == std::string_view::npos ? std::nullopt
                                           : std::optional(puzzle::Digit(static_cast<int>(index) + 1));
}

std::optional<TextFault> faultInCellString(std::string_view cells, const puzzle::Layout& layout) {
    const int count = layout.side() * layout.side();
    if (std::ssize(cells) != count) {
        return TextFault{.kind = TextFault::Kind::puzzleLength, .number = std::ssize(cells), .wanted = count};
    }
    for (int number = 0; const char symbol : cells) {
        const bool isGap = !layout.has(puzzle::Cell::numbered(number++, layout.side()));
        if (kBlankSymbols.find(symbol) == std::string_view::npos &&
            (isGap ? symbol != puzzle::kGapSymbol : !digitFor(symbol, layout))) {
            return TextFault{TextFault::Kind::oddSymbol, number,
                             symbol > ' ' && symbol < kForeignSymbol ? std::optional(symbol) : std::nullopt};
        }
    }
    return std::nullopt;
}

TextItem itemOfCellString(std::string_view cells, const puzzle::LayoutPlan& plan, std::int64_t line) {
    if (const std::optional<puzzle::LayoutFault> fault = puzzle::findFault(plan)) {
        return {line, std::nullopt, {.kind = TextFault::Kind::layout, .layout = *fault}};
    }
    const puzzle::Layout layout = puzzle::makeLayout(plan);
    if (const std::optional<TextFault> fault = faultInCellString(cells, layout)) {
        return {line, std::nullopt, *fault};
    }
    puzzle::Board clues(layout.side());
    for (const puzzle::Cell cell : layout.cells()) {
        clues[cell] = digitFor(cells[cell.number(layout.side())], layout).value_or(puzzle::Digit());
    }
    return {line, std::move(clues), {}, layout};
}

std::optional<TextItem> itemOfOtherSize(std::string_view text, std::int64_t line) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t")));
    const std::string_view cells = text.substr(0, text.find_first_of(" \t,;"));
    const std::optional<int> side = sideForCells(cells.size());
    const std::size_t odd = cells.find_first_not_of(kSymbolsOfAnySize);
    const bool isLong = cells.size() > kLongestTitleWord;
    // A comment may follow the classic cells without a space.
    const bool isClassic = side == puzzle::kClassicSide || cells.find('#') == puzzle::kClassicCellCount;
    if (isClassic || cells.starts_with('#') || cells.find_first_of("0123456789.") >= odd ||
        (!isLong && (side.value_or(0) < puzzle::kSmallestSide || odd != std::string_view::npos))) {
        return std::nullopt;
    }
    if (!side) {
        return odd == std::string_view::npos
                   ? std::optional(
                         TextItem{line, std::nullopt, {TextFault::Kind::noSquare, std::ssize(cells)}})
                   : std::nullopt;
    }
    const puzzle::Rules rules =
        side == puzzle::kLargestSide ? puzzle::Rules::samurai : puzzle::Rules::classic;
    TextItem item = itemOfCellString(
        cells, {.side = *side, .rules = rules, .countsFromZero = countsFromZero(cells, *side)}, line);
    item.areRulesOpen = rules == puzzle::Rules::classic;
    return item;
}

} // namespace sudokucam::notation

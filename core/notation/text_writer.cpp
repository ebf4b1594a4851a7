#include "notation/text_writer.h"

#include <algorithm>

namespace sudokucam::notation {

std::string toText(const puzzle::Board& board, TextFormat format) {
    std::string symbols = puzzle::toString(board);
    if (format == TextFormat::sdm) {
        std::replace(symbols.begin(), symbols.end(), '.', '0');
        return symbols + '\n';
    }
    const bool isRuled = format == TextFormat::ss;
    std::string text;
    for (const puzzle::Cell cell : puzzle::Layout::classic().cells()) {
        text += isRuled && (cell == puzzle::Cell(3, 0) || cell == puzzle::Cell(6, 0)) ? "-----------\n" : "";
        text += isRuled && (cell.column() == 3 || cell.column() == 6) ? "|" : "";
        text += symbols[cell.number(puzzle::kClassicSide)];
        text += cell.column() == puzzle::kClassicSide - 1 ? "\n" : "";
    }
    return text;
}

std::string toGridText(std::string_view symbols) {
    constexpr std::string_view kRule = "+-------+-------+-------+\n";
    std::string text(kRule);
    for (const puzzle::Cell cell : puzzle::Layout::classic().cells()) {
        text += cell.column() % 3 == 0 ? "| " : "";
        text += {symbols[cell.number(puzzle::kClassicSide)], ' '};
        if (cell.column() == puzzle::kClassicSide - 1) {
            text += "|\n";
            text += cell.row() % 3 == 2 ? kRule : "";
        }
    }
    return text;
}

} // namespace sudokucam::notation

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

std::string toGridText(std::string_view symbols, const puzzle::Layout& layout) {
    const int side = layout.side();
    const puzzle::House* box = layout.houseOf({}, puzzle::House::Kind::box);
    const int height = box != nullptr ? box->cells.back().row() + 1 : side;
    const int width = box != nullptr ? box->cells.back().column() + 1 : side;
    std::string separator;
    for (int column = 0; column < side; column += width) {
        separator += '+' + std::string(2 * width + 1, '-');
    }
    separator += "+\n";

    std::string text = separator;
    for (const puzzle::Cell cell : puzzle::cellsOfSquare(side)) {
        text += cell.column() % width == 0 ? "| " : "";
        text += {layout.has(cell) ? symbols[cell.number(side)] : ' ', ' '};
        if (cell.column() == side - 1) {
            text += "|\n";
            text += (cell.row() + 1) % height == 0 ? separator : "";
        }
    }
    return text;
}

} // namespace sudokucam::notation

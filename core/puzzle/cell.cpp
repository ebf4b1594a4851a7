#include "puzzle/cell.h"

#include <vector>

namespace sudokucam::puzzle {

std::span<const Cell> cellsOfSquare(int side) {
    static const auto squares = [] {
        std::array<std::vector<Cell>, kLargestSide + 1> cells;
        for (int size = 1; size <= kLargestSide; ++size) {
            for (int number = 0; number < size * size; ++number) {
                cells[size].push_back(Cell::numbered(number, size));
            }
        }
        return cells;
    }();
    return squares.at(side);
}

} // namespace sudokucam::puzzle

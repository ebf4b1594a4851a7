#include "reference/plain_solver.h"

#include <algorithm>
#include <bitset>

namespace sudokucam::reference {
namespace {

using puzzle::Board;
using puzzle::Cell;
using puzzle::Digit;
using puzzle::kClassicSide;
using puzzle::Layout;

/// The digits in the other cells of the cell's row, column, box and diagonals.
std::bitset<kClassicSide + 1> digitsSeenFrom(Cell cell, const Board& board, const Layout& layout) {
    std::bitset<kClassicSide + 1> seen;
    const auto look = [&](Cell other) {
        if (other != cell) {
            seen.set(board[other].value());
        }
    };
    for (int step = 0; step < kClassicSide; ++step) {
        look(Cell(cell.row(), step));
        look(Cell(step, cell.column()));
        look(Cell(cell.row() / 3 * 3 + step / 3, cell.column() / 3 * 3 + step % 3));
        if (layout == Layout::diagonal() && cell.row() == cell.column()) {
            look(Cell(step, step));
        }
        if (layout == Layout::diagonal() && cell.row() == kClassicSide - 1 - cell.column()) {
            look(Cell(step, kClassicSide - 1 - step));
        }
    }
    return seen.reset(0);
}

bool obeys(const Board& board, const Layout& layout) {
    return std::ranges::none_of(puzzle::Layout::classic().cells(), [&](Cell cell) {
        return digitsSeenFrom(cell, board, layout).test(board[cell].value());
    });
}

void backtrack(Board board, const Layout& layout, std::size_t limit, std::vector<Board>& solutions) {
    Cell tightest;
    std::bitset<kClassicSide + 1> taken;
    bool isFull = true;
    for (const Cell cell : board.cells()) {
        if (!board[cell].isBlank()) {
            continue;
        }
        const auto seen = digitsSeenFrom(cell, board, layout);
        if (isFull || seen.count() > taken.count()) {
            tightest = cell;
            taken = seen;
        }
        isFull = false;
    }
    if (isFull) {
        solutions.push_back(board);
        return;
    }
    for (int value = 1; value <= kClassicSide && solutions.size() < limit; ++value) {
        if (!taken[value]) {
            board[tightest] = Digit(value);
            backtrack(board, layout, limit, solutions);
        }
    }
}

} // namespace

bool solves(const Board& solution, const Board& clues, const Layout& layout) {
    const auto isKept = [&](Cell cell) {
        return !solution[cell].isBlank() && (clues[cell].isBlank() || clues[cell] == solution[cell]);
    };
    return std::ranges::all_of(puzzle::Layout::classic().cells(), isKept) && obeys(solution, layout);
}

std::vector<Board> findSolutions(const Board& clues, const Layout& layout, std::size_t limit) {
    std::vector<Board> solutions;
    if (obeys(clues, layout)) {
        backtrack(clues, layout, limit, solutions);
    }
    return solutions;
}

} // namespace sudokucam::reference

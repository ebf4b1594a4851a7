#include "reference/plain_solver.h"

#include <algorithm>
#include <bitset>

namespace sudokucam::reference {
namespace {

using puzzle::Board;
using puzzle::Cell;
using puzzle::Digit;
using puzzle::Layout;

using DigitValues = std::bitset<puzzle::kMostDigits + 1>;

/// The digits that the other cells of its houses and of its cage rule out.
DigitValues digitsBarredFrom(Cell cell, const Board& board, const Layout& layout) {
    DigitValues barred;
    for (const int house : layout.housesOf(cell)) {
        for (const Cell other : layout.houses()[house].cells) {
            barred[other == cell ? 0 : board[other].value()] = true;
        }
    }
    for (const puzzle::Cage& cage : layout.cages()) {
        if (std::ranges::count(cage.cells, cell) == 0) {
            continue;
        }
        int left = cage.sum;
        int blanks = 0;
        for (const Cell other : cage.cells) {
            if (other != cell) {
                barred.set(board[other].value());
                left -= board[other].value();
                blanks += static_cast<int>(board[other].isBlank());
            }
        }
        for (int value = 1; value <= layout.digitCount(); ++value) {
            barred[value] =
                barred[value] || left - value < blanks || left - value > blanks * layout.digitCount();
        }
    }
    return barred.reset(0);
}

bool obeys(const Board& board, const Layout& layout) {
    return std::ranges::none_of(layout.cells(), [&](Cell cell) {
        return digitsBarredFrom(cell, board, layout).test(board[cell].value());
    });
}

void backtrack(Board board, const Layout& layout, std::size_t limit, std::vector<Board>& solutions) {
    Cell tightest;
    DigitValues taken;
    bool isFull = true;
    for (const Cell cell : layout.cells()) {
        if (!board[cell].isBlank()) {
            continue;
        }
        const DigitValues barred = digitsBarredFrom(cell, board, layout);
        if (isFull || barred.count() > taken.count()) {
            tightest = cell;
            taken = barred;
        }
        isFull = false;
    }
    if (isFull) {
        solutions.push_back(board);
        return;
    }
    for (int value = 1; value <= layout.digitCount() && solutions.size() < limit; ++value) {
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
    return std::ranges::all_of(layout.cells(), isKept) && obeys(solution, layout);
}

std::vector<Board> findSolutions(const Board& clues, const Layout& layout, std::size_t limit) {
    std::vector<Board> solutions;
    if (obeys(clues, layout)) {
        backtrack(clues, layout, limit, solutions);
    }
    return solutions;
}

} // namespace sudokucam::reference

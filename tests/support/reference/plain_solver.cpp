#include "reference/plain_solver.h"

#include <algorithm>
#include <bitset>

namespace sudokucam::reference {
namespace {

using puzzle::Board;
using puzzle::Cell;
using puzzle::Digit;
using puzzle::kSide;
using puzzle::Rules;

/// The digits in the other cells of the cell's row, column, box and diagonals.
std::bitset<kSide + 1> digitsSeenFrom(Cell cell, const Board& board, Rules rules) {
    std::bitset<kSide + 1> seen;
    const auto look = [&](Cell other) {
        if (other != cell) {
            seen.set(board[other].value());
        }
    };
    for (int step = 0; step < kSide; ++step) {
        look(Cell(cell.row(), step));
        look(Cell(step, cell.column()));
        look(Cell(cell.row() / 3 * 3 + step / 3, cell.column() / 3 * 3 + step % 3));
        if (rules == Rules::diagonal && cell.row() == cell.column()) {
            look(Cell(step, step));
        }
        if (rules == Rules::diagonal && cell.row() == kSide - 1 - cell.column()) {
            look(Cell(step, kSide - 1 - step));
        }
    }
    return seen.reset(0);
}

bool obeys(const Board& board, Rules rules) {
    return std::none_of(puzzle::kAllCells.begin(), puzzle::kAllCells.end(), [&](Cell cell) {
        return digitsSeenFrom(cell, board, rules).test(board[cell].value());
    });
}

void backtrack(Board board, Rules rules, std::size_t limit, std::vector<Board>& solutions) {
    Cell tightest;
    std::bitset<kSide + 1> taken;
    bool isFull = true;
    for (const Cell cell : puzzle::kAllCells) {
        if (!board[cell].isBlank()) {
            continue;
        }
        const auto seen = digitsSeenFrom(cell, board, rules);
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
    for (int value = 1; value <= kSide && solutions.size() < limit; ++value) {
        if (!taken[value]) {
            board[tightest] = Digit(value);
            backtrack(board, rules, limit, solutions);
        }
    }
}

} // namespace

bool solves(const Board& solution, const Board& clues, Rules rules) {
    const auto isKept = [&](Cell cell) {
        return !solution[cell].isBlank() && (clues[cell].isBlank() || clues[cell] == solution[cell]);
    };
    return std::all_of(puzzle::kAllCells.begin(), puzzle::kAllCells.end(), isKept) && obeys(solution, rules);
}

std::vector<Board> findSolutions(const Board& clues, Rules rules, std::size_t limit) {
    std::vector<Board> solutions;
    if (obeys(clues, rules)) {
        backtrack(clues, rules, limit, solutions);
    }
    return solutions;
}

} // namespace sudokucam::reference

#pragma once

#include "puzzle/board.h"

#include <optional>

namespace sudokucam::puzzle {

/// Under `diagonal` (Sudoku X) each of the two long diagonals also holds every digit once.
enum class Rules { classic, diagonal };

/// What the user asked for.
enum class RulesChoice { automatic, classic, diagonal };

/// Whether two different cells may not hold the same digit.
bool arePeers(Cell a, Cell b, Rules rules);

/// Two peers that hold the same digit.
struct Clash {
    Cell first;
    Cell second;
    bool operator==(const Clash&) const = default;
};

std::optional<Clash> findClash(const Board& board, Rules rules);

} // namespace sudokucam::puzzle

#pragma once

namespace sudokucam::puzzle {

/// Each kind has rows, columns and regions, which hold every digit once.
enum class Rules {
    classic,  ///< Of any size. The regions are boxes.
    diagonal, ///< Sudoku X: the two long diagonals are houses too.
    jigsaw,   ///< The regions have any shape.
    windoku,  ///< Four more boxes, the windows, are houses too.
    killer,   ///< With cages.
    samurai   ///< Five classic grids, of which the middle one shares a box with each other.
};

/// What the user asked the scanner and the board for.
enum class RulesChoice { automatic, classic, diagonal, jigsaw, windoku, killer };

} // namespace sudokucam::puzzle

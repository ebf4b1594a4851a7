#pragma once

namespace sudokucam::puzzle {

/// Each kind has rows, columns and regions, which hold every digit once.
enum class Rules {
    classic,  ///< Of any size. The regions are boxes.
    diagonal, ///< Sudoku X: the two long diagonals are houses too.
    jigsaw,   ///< The regions have any shape.
    windoku,  ///< Four more boxes, the windows, are houses too.
    killer,   ///< With cages.
    samurai   ///< Five classic grids. The middle one shares a box with each of the others.
};

/// The user's choice of rules for the scanner and the board.
enum class RulesChoice { automatic, classic, diagonal, jigsaw, windoku, killer };

} // namespace sudokucam::puzzle

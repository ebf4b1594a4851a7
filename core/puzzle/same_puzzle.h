#pragma once

#include "puzzle/board.h"
#include "puzzle/layout.h"

namespace sudokucam::puzzle {

/// A cell's clue or blank according to one source: a frame, an earlier answer or a game.
struct SeenClue {
    Digit digit;
    bool isSure = true; ///< A doubtful cell can count as agreeing, but never as differing.
};

using SeenClues = PerCell<SeenClue>;

/// How two readings of clues compare.
struct ClueMatch {
    int agreeing = 0;  ///< Clues that both have.
    int differing = 0; ///< Cells that both are sure of, and that differ.
    int side = kClassicSide;
};

ClueMatch matchClues(const SeenClues& a, const SeenClues& b);

/// Extends `match` by counting killer cages and jigsaw pieces as clues.
ClueMatch withCages(ClueMatch match, const Layout& a, const Layout& b);

/// The number of cells in which two readings of one puzzle may differ.
enum class Misreadings {
    none = 0,
    few = 2, ///< Both readings led to an answer.
    many = 8 ///< At least one reading led to no answer.
};

/// Whether two readings show the same puzzle.
bool isSamePuzzle(const ClueMatch& match, Misreadings allowed);

} // namespace sudokucam::puzzle

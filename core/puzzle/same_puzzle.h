#pragma once

#include "puzzle/board.h"
#include "puzzle/layout.h"

namespace sudokucam::puzzle {

/// A cell's clue, or its blank, as some source has it: a frame, an earlier answer or a game.
struct SeenClue {
    Digit digit;
    bool isSure = true; ///< A doubtful cell can agree, but never differs.
};

using SeenClues = PerCell<SeenClue>;

/// How two sightings compare.
struct ClueMatch {
    int agreeing = 0;  ///< Clues.
    int differing = 0; ///< Cells.
    int side = kClassicSide;
};

ClueMatch matchClues(const SeenClues& a, const SeenClues& b);

/// A killer's cages, and a jigsaw's pieces, count as clues too.
ClueMatch withCages(ClueMatch match, const Layout& a, const Layout& b);

/// The cells in which two sightings of one puzzle may differ, by how far they can be trusted.
enum class Misreadings {
    none = 0,
    few = 2, ///< Both gave an answer.
    many = 8 ///< One did not.
};

/// The one test of whether two sightings show the same puzzle.
bool isSamePuzzle(const ClueMatch& match, Misreadings allowed);

} // namespace sudokucam::puzzle

#pragma once

#include "arguments.h"
#include "console.h"
#include "solve/solver.h"

namespace sudokucam::cli {

/// A puzzle that has been read, and solved under its own rules or the chosen ones.
struct SolvedPuzzle {
    notation::PlayedPuzzle game;
    solve::SolveResult result;
    bool areCluesUncertain = false; ///< Then nothing follows from them, and the search is given up.
    bool suggestsDiagonals = false;
    /// Says something of it on standard error, after its file and line.
    std::function<void(const QString&)> remark;
};

struct PuzzleHandler {
    /// Prints what is to be said of it.
    std::function<ExitStatus(const SolvedPuzzle&)> answer;
    /// What to print in its place, from the message about text that is no puzzle.
    std::function<std::string(const QString&)> invalid;
};

/// Hands over the puzzles of every file as they are read.
ExitStatus forEachPuzzle(const PuzzleInput& input, const PuzzleHandler& handler);

} // namespace sudokucam::cli

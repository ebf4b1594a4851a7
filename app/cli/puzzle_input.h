#pragma once

#include "arguments.h"
#include "console.h"
#include "solve/solver.h"

namespace sudokucam::cli {

/// A puzzle that has been read, and solved under its own rules or the chosen ones.
struct SolvedPuzzle {
    notation::PlayedPuzzle game;
    solve::SolveResult result;
    bool areCluesUncertain = false; ///< If so, no search is run, and the outcome is gaveUp.
    bool suggestsDiagonals = false;
    /// Prints a message about the puzzle on standard error, prefixed with its file and line.
    std::function<void(const QString&)> remark;
};

struct PuzzleHandler {
    /// Prints the command's result for one puzzle.
    std::function<ExitStatus(const SolvedPuzzle&)> answer;
    /// Returns the output for text that is not a puzzle, given the error message.
    std::function<std::string(const QString&)> invalid;
};

/// Passes the puzzles of every file to the handler as they are read.
ExitStatus forEachPuzzle(const PuzzleInput& input, const PuzzleHandler& handler);

} // namespace sudokucam::cli

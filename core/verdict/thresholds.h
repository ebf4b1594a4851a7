#pragma once

#include <cstddef>

namespace sudokucam::verdict {

/// Tunable values for judging a reading. Log-odds and costs are in nats: 7 nats are about 1,000 to 1.
struct Thresholds {
    /// One cell by itself.
    struct {
        float readableMargin = 1; ///< Log-odds over the runner-up below which a cell is reported as unknown.
    } cell;

    /// The clues together.
    struct {
        float misprintedShare = 0.25F; ///< Greatest share of the clues that a misprint makes clash: 4 of 17.
    } page;

    /// Grading the player's entries. One that is neither right nor a mistake counts as unreadable.
    struct {
        float passingShortfall = 1.5F; ///< Log-odds by which another digit may beat the solution's digit.
        float leastLegibility = 1.5F;  ///< Log-odds by which the solution's must beat the fourth likeliest.
        float mistakeOdds = 9;         ///< Log-odds by which a mistaken digit must beat the solution's.
        float mistakeClarity = 9;      ///< Least sum of a mistaken digit's lead and the log-odds of an entry.
        float entryOdds = 1.5F; ///< Least log-odds of an entry, against notes or a smudge, to grade it.
        float hysteresis = 2;   ///< Log-odds by which a grade already shown may miss the limits above.
    } entry;

    /// The search for readings with another solution.
    struct {
        float repairBudget = 6; ///< Greatest total cost of overruling the readers' first choices.
        float margin = 7;       ///< Log-odds by which the answer must beat every rival.
        float improperCost = 8; ///< Prior log-odds against a fully seen puzzle having several solutions.
        int liveSolves = 250;   ///< Most solver calls for a video frame.
        int stillSolves = 4000; ///< Most solver calls for a still picture.
    } rivals;

    /// Listing the readings of walls, cages and sums.
    struct {
        int mostSteps = 30'000;       ///< Most edge flips and sums that are tried.
        std::size_t mostLayouts = 48; ///< Most plans that one search may list.
        float straySum = 5;           ///< Log-odds against a sum being anywhere but in its cage's first cell.
        std::size_t chancePieces = 2; ///< Most jigsaw pieces that noise in the lines may enclose.
        float markedRule = 1;         ///< Log-odds from which diagonals or windows count as marked.
        int strayWalls = 4; ///< A 9x9 has no boxes if this many edges are too thick, and as many too thin.
        float boxedShare = 0.8F; ///< Share of the edges that must agree for a grid to show its boxes.
    } layouts;

    /// Asking the user about cells.
    struct {
        std::size_t mostCells = 4; ///< How many of the most doubtful cells are considered.
        int rivalSearches = 6;     ///< Most searches for rivals in choosing the questions.
    } questions;

    /// Checking an earlier answer against a frame.
    struct {
        float contradiction = 8;       ///< Log-odds against the answer at which a cell contradicts it.
        float rivalContradiction = 2;  ///< The log-odds that suffice if the new reading is solvable too.
        float identifyingShare = 0.8F; ///< Share of the clues in view that must agree to recognise a puzzle.
        float confirmingShare = 0.5F;  ///< Share of the clues in view that must agree to keep an answer.
        float leastInkedShare = 0.65F; ///< Share of the clues in view with ink; another puzzle has about 1/3.
        std::size_t refutingCells = 3; ///< Contradicting cells in one frame that show another page.
    } check;

    /// Telling a puzzle from a grid that is printed in full.
    struct {
        double fewestCells = 1.0 / 3; ///< Least printed cells in view, as a share of all cells.
        double printedShare = 0.82;   ///< Share of the cells in view; glare, blur or thin type lose some.
    } fullness;
};

inline constexpr Thresholds kThresholds;

} // namespace sudokucam::verdict

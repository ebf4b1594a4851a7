#pragma once

#include <cstddef>

namespace sudokucam::scan {

/// Tunable values for the pipeline and its memory over frames.
struct Thresholds {
    /// Which searches run, and when.
    struct {
        int coarsePixels = 64'000;    ///< Pixels in the ink map for blur, noise and thick lines.
        int finePixels = 1'000'000;   ///< Pixels in the ink map for small grids and faint lines.
        int finestPixels = 4'000'000; ///< Pixels in the ink map for a still picture's last search.
        int stillSnaps = 12;          ///< Failed guesses that a finder is allowed in a still picture.
        int mostGrids = 100;          ///< Most grids that are read in a still picture.
        int solvedPeriod = 15;        ///< Frames between searches for further puzzles while one is solved.
        int unsolvedPeriod = 3;       ///< Frames between the rarer searches while none in view is solved.
    } searches;

    /// Following grids from frame to frame.
    struct {
        std::size_t most = 8;        ///< Most grids tracked at a time. Twice as many answers are remembered.
        int idLifetime = 15;         ///< Frames for which a lost, unsolved grid's id is kept for its place.
        int resumeWithin = 5;        ///< Frames within which a lost answer can be resumed at its place.
        int longestUnconfirmed = 30; ///< Most frames of illegible digits for which an answer is kept.
        int untrackedSolving = 6;    ///< Solver budget, in frames, for a solve that no later frame continues.
        float sharperPrint = 1.25F;  ///< Factor by which sharpness must improve to sample the print again.
    } tracks;

    /// Rereading a solved puzzle's cells with the CNN.
    struct {
        std::size_t rereadsPerFrame = 3; ///< Cells. Twice as many for cage sums, and for doubtful clues.
        int longestWait = 90;            ///< Frames between rereads of an entry whose ink seems unchanged.
        int stalePeriod = 4;             ///< Such routine rereads are batched into one frame in this many.
        int unsureSpeedup = 12;          ///< How many times as often an unreadable cell is reread.
        int rereadsToChange = 3; ///< Rereads in a row that must disagree with what is shown to change it.
    } monitor;

    /// Pooling a grid's views.
    struct {
        float coinciding = 0.3F;     ///< Most cells between two meshes that count as lying on the same lines.
        float retention = 0.75F;     ///< Share of the earlier weight that is kept at each new frame.
        int longestHidden = 45;      ///< Frames that a hidden cell is remembered for.
        int longestWithoutCages = 3; ///< Frames that a killer's cages are remembered for.
    } evidence;

    /// Telling an unsolved puzzle from a table or a crossword.
    struct {
        float boxEmphasis = 1.15F; ///< Least strength of the box borders, over that of the thin lines.
        float wellRuled = 0.8F;    ///< Least share of the edges that are present, or in view.
        int fewestClues = 14; ///< Least clues read in a 9x9, which has at least 17. Scaled for other sizes.
    } plausibility;

    /// Choosing among grids.
    struct {
        double solvedAdvantage = 2; ///< Factor on a solved grid's prominence, in choosing the main puzzle.
        double incumbentAdvantage = 1.25; ///< Factor on the prominence of the previous frame's main puzzle.
        /// Sure cells by which a grid must beat an earlier one of another polarity, since the light strips
        /// beside dark lines also form a grid.
        float polarityHeadStart = 9;
    } ranking;

    /// Naming the obstacle.
    struct {
        float smallCell = 21; ///< Pixels per cell below which a grid is too small; twice that for a killer.
    } advice;
};

inline constexpr Thresholds kThresholds;

} // namespace sudokucam::scan

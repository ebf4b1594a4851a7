#pragma once

#include <cstddef>

namespace sudokucam::scan {

/// What can be tuned in the pipeline and its memory over frames.
struct Thresholds {
    /// Which searches run, and when.
    struct {
        int coarsePixels = 64'000;    ///< Of the ink map for blur, noise and thick lines.
        int finePixels = 1'000'000;   ///< Of that for small grids and faint lines.
        int finestPixels = 4'000'000; ///< Of that for a still picture's last try.
        int stillSnaps = 12;          ///< Guesses that a finder may check in vain in a still picture.
        int mostGrids = 100;          ///< Read in a still picture.
        int solvedPeriod = 15;        ///< Frames between looks for further puzzles.
        int unsolvedPeriod = 3;       ///< Frames between the rarer searches while none in view is solved.
    } searches;

    /// Following grids from frame to frame.
    struct {
        std::size_t most = 8;        ///< Grids at a time. Twice as many answers are remembered.
        int idLifetime = 15;         ///< Frames that an unsolved grid's id waits at its place.
        int resumeWithin = 5;        ///< Frames that a lost answer waits at its place.
        int longestUnconfirmed = 30; ///< Frames of illegible digits that an answer outlasts.
        int untrackedSolving = 6; ///< Frames' worth of work for a solve that no later frame will go on with.
        float sharperPrint = 1.25F; ///< Times the sharpness of the sampled print, to sample again.
    } tracks;

    /// Looking again at a solved puzzle's cells.
    struct {
        std::size_t looksInAFrame = 3; ///< Cells. Twice as many for a killer's sums, and for clues in doubt.
        int longestWait = 90;          ///< Frames between looks at an entry whose ink seems the same.
        int stalePeriod = 4;           ///< Frames between those that take such looks.
        int unsureHaste = 12;          ///< Times as often for one that cannot be read.
        int looksToChange = 3;         ///< In a row, that must go against what is shown.
    } watch;

    /// Adding up a grid's views.
    struct {
        float coinciding = 0.3F;     ///< Cells between two meshes that lie on the same lines.
        float memory = 0.75F;        ///< Share of the earlier weight that is left after another frame.
        int longestHidden = 45;      ///< Frames that a hidden cell is remembered for.
        int longestWithoutCages = 3; ///< Frames that a killer's marks are remembered for.
    } evidence;

    /// Telling an unsolved puzzle from a table or a crossword.
    struct {
        float boxEmphasis = 1.15F; ///< Times the thin lines' strength.
        float wellRuled = 0.8F;    ///< Share of the edges present, and in view.
        int fewestClues = 14;      ///< Of the 17 or more in a 9x9.
    } plausibility;

    /// Choosing among grids.
    struct {
        double solvedAdvantage = 2;       ///< Times the claim of an unsolved grid to be the main one.
        double incumbentAdvantage = 1.25; ///< The same for the one that was main a frame ago.
        float polarityHeadStart = 9;      ///< Sure cells. The light beside dark lines makes a grid too.
    } ranking;

    /// Naming the obstacle.
    struct {
        float smallCell = 21; ///< Pixels. Sums need twice as many.
    } advice;
};

inline constexpr Thresholds kThresholds;

} // namespace sudokucam::scan

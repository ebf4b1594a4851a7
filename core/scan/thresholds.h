#pragma once

#include <cstddef>

namespace sudokucam::scan {

/// What can be tuned in the pipeline and its memory over frames.
struct Thresholds {
    /// Which searches run, and when.
    struct {
        int coarsePixels = 64'000;            ///< Of the ink map for blur, noise and thick lines.
        int finePixels = 1'000'000;           ///< Of that for small grids and faint lines.
        int finestPixels = 4'000'000;         ///< Of that for a still picture's last try.
        std::size_t largePicture = 1'100'000; ///< Pixels; the usual search may miss a second grid in it.
        std::size_t hugePicture = 2'000'000;  ///< Pixels; below it the finest search adds nothing.
        int stillSnaps = 12;                  ///< Guesses that a finder may check in vain in a still picture.
        int mostGrids = 100;                  ///< Read in a still picture.
        int solvedPeriod = 15;                ///< Frames between looks for further puzzles.
        int unsolvedPeriod = 4;               ///< The same while none in view is solved.
        int emptyPeriod = 3;                  ///< Frames between the rarer searches, with nothing in view.
    } searches;

    /// Following grids from frame to frame.
    struct {
        std::size_t most = 8;            ///< Grids at a time.
        std::size_t mostRemembered = 12; ///< Answers that are known again at once.
        int idLifetime = 15;             ///< Frames that an unsolved grid's id waits at its place.
        int resumeWithin = 5;            ///< Frames that a lost answer waits at its place.
        int longestUnconfirmed = 30;     ///< Frames of illegible digits that an answer outlasts.
        std::size_t sumsInAFrame = 6;    ///< Of a solved killer, that are compared with the picture.
        int untrackedSolving = 6; ///< Frames' worth of work for a solve that no later frame will go on with.
        float sharperPrint =
            1.25F;            ///< Times the sharpness at which the print was sampled, to sample it again.
        float slipped = 0.5F; ///< Cells between two meshes of which one has the wrong lines.
    } tracks;

    /// Following the player's entries.
    struct {
        std::size_t looksInAFrame = 3; ///< Cells.
        int longestWait = 90;          ///< Frames between looks at an entry whose ink seems the same.
        unsigned stalePeriod = 4;      ///< Frames between those that take such looks.
        int unsureHaste = 12;          ///< Times as often for one that cannot be read.
        float memory = 0.75F;          ///< Share of the earlier looks' weight that is left after another.
        int looksToChange = 3;         ///< In a row, that must go against what is shown.
    } watch;

    /// Adding up an unsolved grid's pixels.
    struct {
        float memory = 0.92F;        ///< Share of a cell's weight that is left after a frame.
        int longestHidden = 45;      ///< Frames that a hidden cell is remembered for.
        int longestWithoutCages = 3; ///< Frames that a killer's marks are remembered for.
        double unchanged = 0.6;      ///< Correlation of the cells' darkness, below which it starts afresh.
    } fusion;

    /// Telling an unsolved puzzle from a table or a crossword.
    struct {
        float boxEmphasis = 1.15F;  ///< Times the thin lines' strength.
        float wholeInView = 0.9F;   ///< Share of the grid.
        float wellRuled = 0.8F;     ///< Share of the edges present.
        int fewestCluesInPart = 6;  ///< In a grid that is partly out of view.
        int fewestClues = 14;       ///< Of the 17 or more in a 9x9.
        float mostClashing = 0.35F; ///< Share of the clues.
    } plausibility;

    /// Choosing among grids.
    struct {
        double solvedAdvantage = 2;       ///< Times the claim of an unsolved grid to be the main one.
        double incumbentAdvantage = 1.25; ///< The same for the one that was main a frame ago.
        float polarityHeadStart =
            9; ///< Sure cells. The light beside dark lines makes a grid too, a little off.
    } ranking;

    /// Naming the obstacle.
    struct {
        float smallCell = 21;      ///< Pixels.
        float smallCagedCell = 40; ///< The same where there are sums to read.
        int dimPaper = 60;         ///< Grey level.
        int fewestVeiled = 2;      ///< Cells without lines, with which glare explains the missing clues.
        float strangeShare =
            0.4F; ///< Of the clues, doubtful or clashing, in a good picture of other symbols.
    } advice;
};

inline constexpr Thresholds kThresholds;

} // namespace sudokucam::scan

#pragma once

#include <cstddef>

namespace sudokucam::verdict {

/// What can be tuned in judging a reading. A nat is a unit of log-odds: 7 nats are about 1,000 to 1.
struct Thresholds {
    /// One cell by itself.
    struct {
        float readableMargin = 1; ///< Nats of lead, below which it is reported as unknown.
    } cell;

    /// The clues together.
    struct {
        float misprintedShare = 0.25F; ///< Of them, the most that one misprint makes clash: 4 of 17.
    } page;

    /// The player's entries. Between passing and accusing, one counts as unreadable.
    struct {
        float passingShortfall = 4.2F; ///< Nats by which another digit may beat the solution's.
        float leastShapeliness = 1.5F; ///< Nats by which the solution's must beat the fourth likeliest.
        float accusingOdds = 9.6F;     ///< Nats for another digit against the solution's.
        float accusingClarity = 13;    ///< Nats for that digit against the next, plus for an entry.
        float entryOdds = 1.5F; ///< Nats for its being an entry, against a note or a smudge, to judge it.
        float slack = 2;        ///< Nats by which a reading that is on show may fall short of those.
    } entry;

    /// The search for readings with another solution.
    struct {
        float repairBudget = 6; ///< Nats that a repair may cost in all.
        float margin = 7;       ///< Nats by which the answer must beat every other.
        float improperCost = 8; ///< Nats against a fully seen puzzle having several solutions.
        int liveSolves = 250;   ///< Calls of the solver for a frame.
        int stillSolves = 4000; ///< The same for a still picture.
    } rivals;

    /// Listing the readings of walls, cages and sums.
    struct {
        int mostSteps = 30'000; ///< Edges and sums tried.
        std::size_t mostLayouts = 48;
        float straySum = 5;           ///< Nats against a sum being anywhere but in its cage's first cell.
        std::size_t chancePieces = 2; ///< That noise in the lines may close.
        float markedRule = 1;         ///< Nats for diagonals or windows being marked.
        int strayWalls = 4;           ///< Edges, both too thick and too thin, with which a 9x9 has no boxes.
        float boxedShare = 0.8F;      ///< Of a small grid's edges, that must fit its boxes.
    } layouts;

    /// Asking the user about cells.
    struct {
        std::size_t suspects = 4; ///< The most doubtful cells, from which one or two are chosen.
        int proofs = 6;           ///< Searches for rivals that the choice may cost.
    } questions;

    /// Checking an earlier answer against a frame.
    struct {
        float contradiction = 8;       ///< Nats against both the solution's digit and an empty cell.
        float rivalry = 2;             ///< The same where what is read instead can be solved too.
        float identifyingShare = 0.8F; ///< Of the clues in view, read alike, to know a puzzle again.
        float confirmingShare = 0.5F;  ///< The same to keep its answer.
        float leastInkedShare = 0.65F; ///< Of those clues. Another puzzle has ink in about a third.
        std::size_t refutingCells = 3; ///< Contradicting cells in one frame.
    } check;

    /// Telling a puzzle from a grid that is printed in full.
    struct {
        double fewestCells = 1.0 / 3; ///< Printed cells in view, as a share of all.
        double printedShare = 0.82;   ///< Of the cells in view. Glare, blur and a light weight lose some.
    } fullness;
};

inline constexpr Thresholds kThresholds;

} // namespace sudokucam::verdict

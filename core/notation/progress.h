#pragma once

#include "puzzle/candidates.h"

namespace sudokucam::notation {

/// A player's entries, notes and eliminations. They never affect the solution.
struct Progress {
    Progress() : Progress(puzzle::kClassicSide) {}
    explicit Progress(int side)
        : entries(side), notes(side), struck(side), hasIllegibleEntry(side), hasIllegibleNotes(side) {}

    puzzle::Board entries;
    puzzle::Candidates notes;  ///< May be incomplete, so they rule nothing out.
    puzzle::Candidates struck; ///< Known to be ruled out.
    puzzle::PerCell<bool> hasIllegibleEntry;
    puzzle::PerCell<bool> hasIllegibleNotes;

    bool operator==(const Progress&) const = default;
};

/// Everything that a file can store of a game.
struct PlayedPuzzle {
    puzzle::Layout layout;
    puzzle::Board clues;
    Progress progress;

    /// The clues and the entries.
    [[nodiscard]] puzzle::Board filled() const;
    /// The candidates of filled(), minus the struck ones.
    [[nodiscard]] puzzle::Candidates candidates() const;
    /// For a format that lists every candidate: these become the notes, and all others are struck.
    void setCandidates(const puzzle::Candidates& candidates);
};

/// The digits' symbols, in ascending order.
std::string toString(puzzle::DigitSet digits, const puzzle::Layout& layout = puzzle::Layout::classic());

/// The digits from 1 to 9 in the text.
puzzle::DigitSet digitsIn(std::string_view text);

} // namespace sudokucam::notation

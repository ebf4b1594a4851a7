#pragma once

#include "puzzle/candidates.h"

namespace sudokucam::notation {

/// How far a player has come. It never changes the solution.
struct Progress {
    Progress() : Progress(puzzle::kClassicSide) {}
    explicit Progress(int side)
        : entries(side), notes(side), struck(side), hasIllegibleEntry(side), hasIllegibleNotes(side) {}

    puzzle::Board entries;
    puzzle::Candidates notes;  ///< They may be partial, and so rule nothing out.
    puzzle::Candidates struck; ///< Known to be ruled out.
    puzzle::PerCell<bool> hasIllegibleEntry;
    puzzle::PerCell<bool> hasIllegibleNotes;

    bool operator==(const Progress&) const = default;
};

/// All that a file can say of a game.
struct PlayedPuzzle {
    puzzle::Layout layout;
    puzzle::Board clues;
    Progress progress;

    /// The clues and the entries.
    [[nodiscard]] puzzle::Board filled() const;
    /// What those leave, less what is struck.
    [[nodiscard]] puzzle::Candidates candidates() const;
    /// For a form that lists them all: they become the notes, and any others are struck.
    void setCandidates(const puzzle::Candidates& candidates);
};

/// Its symbols, in rising order.
std::string toString(puzzle::DigitSet digits, const puzzle::Layout& layout = puzzle::Layout::classic());

/// The digits from 1 to 9 in the text.
puzzle::DigitSet digitsIn(std::string_view text);

} // namespace sudokucam::notation

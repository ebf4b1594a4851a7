#pragma once

#include "puzzle/candidates.h"

#include <QDateTime>

namespace sudokucam::game {

/// Names one game through all its changes, in every window and run.
enum class GameId : std::uint64_t {};

enum class Origin { typed, opened, scanned };

enum class Trust {
    unchecked, ///< Being typed, or scanned without confidence: no solution is shown until it is asked for.
    settled,
    vouched ///< Scanned without confidence, and the user has taken the clues as they stand.
};

/// A puzzle and all that the user has done with it. A plain value, so undoing is keeping a copy.
struct Game {
    Game() : Game(puzzle::Layout::classic()) {}
    explicit Game(const puzzle::Layout& itsLayout);

    GameId id{};
    QDateTime begun;
    Origin origin = Origin::typed;
    Trust trust = Trust::unchecked;
    puzzle::Board given;                        ///< As typed, opened or scanned.
    puzzle::Corrections corrections;            ///< Over what was opened or scanned.
    puzzle::Layout givenLayout;                 ///< What the page or the file called for.
    std::optional<puzzle::Layout> editedLayout; ///< By the user, over that.
    bool pageSuggestsDiagonals = false;         ///< The scanner would have an answer if it were a Sudoku X.
    bool declinedDiagonals = false; ///< The user has said that it is none. A yes is an edit of the layout.
    puzzle::PerCell<bool> doubtful; ///< To the scanner.
    puzzle::PerCell<bool> written;  ///< Holds an entry on the paper, legible or not.
    puzzle::Board paperEntries;     ///< The legible ones.
    puzzle::Board lastLegible;      ///< The same, kept through poorer looks, to tell when another is written.
    puzzle::Candidates paperNotes;
    puzzle::Board entries;             ///< Typed on the board, over the paper's.
    puzzle::PerCell<bool> transcribed; ///< The typed entry says what an illegible one on the paper is.
    puzzle::PerCell<bool> erased;      ///< On the board, though the paper seems to hold an entry.
    puzzle::PerCell<std::optional<puzzle::DigitSet>> notes; ///< Typed on the board, over the paper's.
    puzzle::PerCell<bool> revealed;
    puzzle::Candidates struck;            ///< By the steps taken so far, or in the file that was opened.
    std::optional<bool> notesAreComplete; ///< If the player has said.

    [[nodiscard]] const puzzle::Layout& layout() const { return editedLayout ? *editedLayout : givenLayout; }
    [[nodiscard]] puzzle::Board clues() const;
    /// The player's digits, from the paper and the board.
    [[nodiscard]] puzzle::Board attempt() const;
    [[nodiscard]] puzzle::DigitSet notesIn(puzzle::Cell cell) const {
        return notes[cell].value_or(paperNotes[cell]);
    }
    /// Whether a digit that a cell's notes lack is ruled out. Those on paper are often partial.
    [[nodiscard]] bool hasCompleteNotes() const { return notesAreComplete.value_or(paperNotes.isBlank()); }
    /// By steps, and by complete notes.
    [[nodiscard]] puzzle::Candidates ruledOut() const;
    /// Whether it is a plain 9x9, to which the choice of rules applies.
    [[nodiscard]] bool hasOpenRules() const;
    [[nodiscard]] bool isBlank() const;
    /// Whether it holds something that could not be had again from the paper or a file.
    [[nodiscard]] bool holdsOwnWork() const;
    /// That, or entries and notes from the page. A screenshot is soon gone.
    [[nodiscard]] bool hasProgress() const;
    [[nodiscard]] bool isWorthKeeping() const {
        return hasProgress() || (!isBlank() && trust != Trust::unchecked);
    }
    bool operator==(const Game&) const = default;
};

} // namespace sudokucam::game

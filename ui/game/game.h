#pragma once

#include "puzzle/candidates.h"
#include "puzzle/walls.h"

#include <QDateTime>

namespace sudokucam::game {

/// Identifies a game through all its changes, in every window and run.
enum class GameId : std::uint64_t {};

enum class Origin { typed, opened, scanned };

enum class Trust {
    unchecked, ///< Being typed, or scanned without confidence: no solution is shown until it is asked for.
    settled,
    vouched ///< Scanned without confidence, and the user has accepted the clues.
};

/// What the scanned page or the opened file shows. Only a new scan changes this.
struct Paper {
    explicit Paper(const puzzle::Layout& itsLayout);

    puzzle::Layout layout;
    /// The scanned walls, if they enclose no valid regions. `layout` is then a guess.
    std::optional<puzzle::Walls> walls;
    bool suggestsDiagonals = false; ///< The scanner would have an answer if it were a Sudoku X.
    puzzle::Board clues;
    puzzle::PerCell<bool> doubtful;      ///< The scanner is unsure of the clue, or of its absence.
    puzzle::PerCell<bool> doubtfulCages; ///< The scanner is unsure of the outline or sum of the cell's cage.
    puzzle::PerCell<bool> unseen;        ///< Hidden in every scan so far.
    puzzle::PerCell<bool> written;       ///< Holds an entry, legible or not.
    puzzle::Board entries;               ///< The legible entries.
    puzzle::Board lastLegible;           ///< Each cell's last legible entry, kept through poorer scans.
    puzzle::Candidates notes;

    bool operator==(const Paper&) const = default;
};

/// The user's edits, which override the paper. Only the user's commands change this.
struct UserWork {
    explicit UserWork(int side);

    puzzle::Corrections clues; ///< Typed, corrected or confirmed.
    std::optional<puzzle::Layout> layout;
    std::optional<puzzle::Walls> walls; ///< Walls being drawn, until they enclose valid regions.
    /// The user said that it is not a Sudoku X. A yes edits `layout` instead.
    bool declinedDiagonals = false;
    puzzle::Board entries;
    puzzle::PerCell<bool> transcribed; ///< The typed entry transcribes an illegible one on the paper.
    /// The paper's last legible entry when the user erased the cell. A different entry written there later is
    /// shown again.
    puzzle::PerCell<std::optional<puzzle::Digit>> erased;
    puzzle::PerCell<std::optional<puzzle::DigitSet>> notes;
    std::optional<bool> notesAreComplete; ///< Nothing until the player sets it.
    puzzle::PerCell<bool> revealed;
    puzzle::Candidates struck; ///< By the steps taken so far, or in the file that was opened.

    bool operator==(const UserWork&) const = default;
};

/// What the paper shows, and what the user did. It is a plain value, so undo just keeps copies.
struct Game {
    Game() : Game(puzzle::Layout::classic()) {}
    explicit Game(const puzzle::Layout& itsLayout) : paper(itsLayout), user(itsLayout.side()) {}

    GameId id{};
    QDateTime begun;
    Origin origin = Origin::typed;
    Trust trust = Trust::unchecked;
    Paper paper;
    UserWork user;

    [[nodiscard]] int side() const { return paper.layout.side(); }
    [[nodiscard]] const puzzle::Layout& layout() const { return user.layout ? *user.layout : paper.layout; }
    /// Scanned or drawn walls that the layout does not have. Nothing if the layout's own walls apply.
    [[nodiscard]] std::optional<puzzle::Walls> looseWalls() const {
        return user.walls || user.layout ? user.walls : paper.walls;
    }
    [[nodiscard]] bool isErased(puzzle::Cell cell) const {
        return user.erased[cell] == paper.lastLegible[cell];
    }
    [[nodiscard]] puzzle::Board clues() const;
    /// The player's digits, from the paper and the board.
    [[nodiscard]] puzzle::Board attempt() const;
    [[nodiscard]] puzzle::DigitSet notesIn(puzzle::Cell cell) const {
        return user.notes[cell].value_or(paper.notes[cell]);
    }
    /// Whether a digit missing from a cell's notes is ruled out. Notes on paper are often incomplete.
    [[nodiscard]] bool hasCompleteNotes() const {
        return user.notesAreComplete.value_or(paper.notes.isBlank());
    }
    /// The candidates ruled out by hint steps and by complete notes.
    [[nodiscard]] puzzle::Candidates ruledOut() const;
    /// Whether it is a plain 9x9, to which the choice of rules applies.
    [[nodiscard]] bool hasOpenRules() const;
    [[nodiscard]] bool isBlank() const;
    /// Whether the game holds work that could not be recovered from the paper or a file.
    [[nodiscard]] bool holdsOwnWork() const;
    /// holdsOwnWork(), or entries or notes scanned from the page, since a source such as a screenshot may be
    /// gone.
    [[nodiscard]] bool hasProgress() const;
    [[nodiscard]] bool isWorthKeeping() const {
        return hasProgress() || (!isBlank() && trust != Trust::unchecked);
    }
    /// Whether the user has added entries or notes, or taken hints. Corrections of clues do not count.
    [[nodiscard]] bool isPlayedOnBoard() const;
    bool operator==(const Game&) const = default;
};

} // namespace sudokucam::game

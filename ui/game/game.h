#pragma once

#include "puzzle/candidates.h"
#include "puzzle/walls.h"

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

/// What the page shows, or the file that was opened. Only seeing it again changes this.
struct Paper {
    explicit Paper(const puzzle::Layout& itsLayout);

    puzzle::Layout layout;
    std::optional<puzzle::Walls> walls; ///< As read, where they make no regions. The layout is then a guess.
    bool suggestsDiagonals = false;     ///< The scanner would have an answer if it were a Sudoku X.
    puzzle::Board clues;
    puzzle::PerCell<bool> doubtful;      ///< The clue, or that there is none.
    puzzle::PerCell<bool> doubtfulCages; ///< The outline or the sum of the cell's cage.
    puzzle::PerCell<bool> unseen;        ///< Hidden in every look so far.
    puzzle::PerCell<bool> written;       ///< Holds an entry, legible or not.
    puzzle::Board entries;               ///< The legible ones.
    puzzle::Board lastLegible;           ///< The entries, kept through poorer looks.
    puzzle::Candidates notes;

    bool operator==(const Paper&) const = default;
};

/// What the user did, which lies over the paper. Only the user's commands change this.
struct Work {
    explicit Work(int side);

    puzzle::Corrections clues; ///< Typed, corrected or confirmed.
    std::optional<puzzle::Layout> layout;
    std::optional<puzzle::Walls> walls; ///< While they are being drawn, and are not yet the layout's.
    bool declinedDiagonals = false;     ///< It is no Sudoku X. A yes is an edit of the layout.
    puzzle::Board entries;
    puzzle::PerCell<bool> transcribed; ///< The entry says what an illegible one on the paper is.
    /// The paper's last legible entry when it was erased. Another one there shows again.
    puzzle::PerCell<std::optional<puzzle::Digit>> erased;
    puzzle::PerCell<std::optional<puzzle::DigitSet>> notes;
    std::optional<bool> notesAreComplete; ///< If the player has said.
    puzzle::PerCell<bool> revealed;
    puzzle::Candidates struck; ///< By the steps taken so far, or in the file that was opened.

    bool operator==(const Work&) const = default;
};

/// What the paper shows, and what the user did. A plain value, so undoing is keeping a copy.
struct Game {
    Game() : Game(puzzle::Layout::classic()) {}
    explicit Game(const puzzle::Layout& itsLayout) : paper(itsLayout), user(itsLayout.side()) {}

    GameId id{};
    QDateTime begun;
    Origin origin = Origin::typed;
    Trust trust = Trust::unchecked;
    Paper paper;
    Work user;

    [[nodiscard]] int side() const { return paper.layout.side(); }
    [[nodiscard]] const puzzle::Layout& layout() const { return user.layout ? *user.layout : paper.layout; }
    /// Nothing where the walls are just the layout's.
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
    /// Whether a digit that a cell's notes lack is ruled out. Those on paper are often partial.
    [[nodiscard]] bool hasCompleteNotes() const {
        return user.notesAreComplete.value_or(paper.notes.isBlank());
    }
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
    /// With entries, notes or hints of the user's, as against corrections of the clues.
    [[nodiscard]] bool isPlayedOnBoard() const;
    bool operator==(const Game&) const = default;
};

} // namespace sudokucam::game

#pragma once

#include "digits/symbols.h"
#include "page/cages.h"
#include "page/cell_odds.h"
#include "page/thresholds.h"
#include "puzzle/board.h"
#include "puzzle/layout.h"

namespace sudokucam::page {

/// For each cell, the evidence on its clue; nothing where it could not be seen. A samurai's gaps are empty.
using GridEvidence = puzzle::PerCell<std::optional<digits::Evidence>>;
using GridOdds = puzzle::PerCell<std::optional<CellOdds>>;

/// What a page holds, as odds.
struct Reading {
    explicit Reading(int side = puzzle::kClassicSide)
        : odds(side), evidence(side), isClear(side), corrected(side) {}

    GridOdds odds;
    GridEvidence evidence;         ///< Follows from the odds.
    puzzle::PerCell<bool> isClear; ///< In full view, with all its lines.
    puzzle::PerCell<bool> corrected;
    /// Nothing if the clues leave it open.
    std::optional<digits::Alphabet> alphabet = digits::Alphabet::fromOne;
    EdgeOdds thickLines; ///< Empty where the rules were not looked at.
    EdgeOdds tints;      ///< Likewise.
    std::optional<CageOdds> cages;
    std::optional<puzzle::Layout> statedLayout; ///< By the user, whatever the page seems to show.
    bool diagonalsMarked = false;
    bool windowsMarked = false;
    bool mayBeAJigsaw = false; ///< See page::mayBeAJigsaw.
    bool showedPieces = false; ///< A jigsaw's or a killer's, in another look at the same grid.
    bool isPartOfSamurai = false;
    bool showsUnknownRule = false; ///< Looked into only where the clues do not settle the puzzle.
    bool isUnobscured = true;      ///< Nothing suggests that a clue is covered, or too pale to count.
    int legibleDigits = 0;         ///< Clues.
    float sharpness = 0;           ///< Of the median clue; see digits::Glyph.
    float turnedOdds = 0; ///< Nats for its lying some other way up, by the marks that were looked at.

    [[nodiscard]] int side() const { return odds.side(); }
    [[nodiscard]] int digitCount() const { return mesh::digitCountOf(side()); }
    void set(puzzle::Cell cell, const CellOdds& cellOdds);
    /// Whether the cell was seen, and that is its likeliest kind.
    [[nodiscard]] bool holds(puzzle::Cell cell, Kind kind) const;
    [[nodiscard]] int count(Kind kind) const;
    /// Whether it holds any ink, legible or not.
    [[nodiscard]] bool isInked(puzzle::Cell cell) const { return odds[cell] && !holds(cell, Kind::empty); }
    /// Whether the cell is unseen, or may well be: a fingertip that fits into one can pass for a highlight.
    [[nodiscard]] bool mayHideAClue(puzzle::Cell cell) const;
    /// Whether any cell may.
    [[nodiscard]] bool mayHideAClue() const;
    /// Whether a page has typed entries is one question, and not one for each mark. If all is surely seen and
    /// no entry is sure, glare or uneven print is the likelier cause. Nothing where that is not so, or
    /// changes little.
    [[nodiscard]] std::optional<Reading> withoutTypedEntries() const;
    /// Where a clue is hidden, one wrong entry that passes for a clue can take its place. So a mark that is
    /// less like a clue than the page's others is doubted for that, and so is one that looks written.
    [[nodiscard]] Reading waryOfEntries() const;
    [[nodiscard]] bool hasWrittenClues() const;
    /// Not on a page that was copied by hand, nor above nine digits, where typed entries pass for print.
    [[nodiscard]] bool tellsEntriesFromClues() const {
        return !hasWrittenClues() && digitCount() <= digits::kDigitCount;
    }
    [[nodiscard]] bool hasDigitsToJudge() const { return legibleDigits >= kThresholds.ink.fewestToJudge; }
    [[nodiscard]] bool isBlurred() const {
        return hasDigitsToJudge() && sharpness < kThresholds.ink.leastSharpness;
    }
};

} // namespace sudokucam::page

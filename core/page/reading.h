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

/// The log-odds of what a page may show as a whole.
struct PageOdds {
    static constexpr float kNo = -20; ///< Log-odds that rule something out.

    float diagonals = kNo;      ///< The diagonals are drawn or shaded.
    float windows = kNo;        ///< A windoku's windows are marked.
    float unknownRule = kNo;    ///< Marks that no known rule explains.
    float foreignSymbols = kNo; ///< Other symbols stand in place of the digits.
    float screen = kNo;         ///< The page is an app's screen, where a player types.

    void blendIn(const PageOdds& other, float share);
};

/// What a page holds, as odds.
struct Reading {
    explicit Reading(int side = puzzle::kClassicSide)
        : odds(side), evidence(side), isClear(side), corrected(side) {}

    GridOdds odds;
    GridEvidence evidence;           ///< Derived from `odds`.
    puzzle::PerCell<bool> isClear;   ///< In full view, with all its lines.
    puzzle::PerCell<bool> corrected; ///< By the user.
    /// Nothing if the clues do not decide between the alphabets.
    std::optional<digits::Alphabet> alphabet = digits::Alphabet::fromOne;
    EdgeOdds walls; ///< Empty if the walls were not read.
    std::optional<CageOdds> cages;
    std::optional<puzzle::Layout> statedLayout; ///< By the user, whatever the page seems to show.
    PageOdds whole;
    bool isDigital = false;    ///< The background is flatter than in any photo, so entries may be typed.
    bool showedPieces = false; ///< Another mesh at the same place showed jigsaw pieces or cages.
    bool isPartOfSamurai = false;
    float sharpness = 0; ///< Of the median clue; see digits::Glyph.

    [[nodiscard]] int side() const { return odds.side(); }
    [[nodiscard]] int digitCount() const { return mesh::digitCountOf(side()); }

    void set(puzzle::Cell cell, const CellOdds& cellOdds);

    /// Whether the cell was seen, and its likeliest kind is `kind`.
    [[nodiscard]] bool holds(puzzle::Cell cell, Kind kind) const;
    [[nodiscard]] std::vector<puzzle::Cell> cellsHolding(Kind kind) const;
    [[nodiscard]] int count(Kind kind) const { return static_cast<int>(cellsHolding(kind).size()); }
    /// Whether it holds any ink, legible or not.
    [[nodiscard]] bool isInked(puzzle::Cell cell) const { return odds[cell] && !holds(cell, Kind::empty); }

    /// Whether the cell is unseen or may be covered: a fingertip within one cell can look like a highlight.
    [[nodiscard]] bool mayHideAClue(puzzle::Cell cell) const;
    [[nodiscard]] bool mayHideAClue() const;

    /// A copy with the odds moved towards `kind`, clue or entry, for every digit that is not surely the
    /// other. Nothing if that changes little, or if a clue may be hidden.
    [[nodiscard]] std::optional<Reading> withUnsureDigitsAs(Kind kind) const;

    [[nodiscard]] bool hasWrittenClues() const;
    [[nodiscard]] bool hasSureEntry() const;
    /// False for a page that was copied by hand, and for a screen that shows no sure entry.
    [[nodiscard]] bool tellsEntriesFromClues() const;

    [[nodiscard]] bool hasDigitsToJudge() const { return count(Kind::clue) >= kThresholds.ink.fewestToJudge; }
    [[nodiscard]] bool isBlurred() const {
        return hasDigitsToJudge() && sharpness < kThresholds.ink.leastSharpness;
    }
};

} // namespace sudokucam::page

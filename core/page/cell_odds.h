#pragma once

#include "digits/fine_print.h"
#include "digits/page_network.h"

#include <algorithm>
#include <initializer_list>
#include <optional>

namespace sudokucam::page {

enum class Kind { empty, clue, entry, notes, struckOut, damaged };
using digits::kKindCount;

/// What the page network makes of one cell.
struct CellOdds {
    std::array<float, kKindCount> kindLogs{}; ///< The log of each Kind's probability.
    digits::Costs costs{};                    ///< Of each digit, if the cell holds a clue or an entry.
    float writtenOdds = 0;                    ///< The log-odds that the ink is handwriting.

    std::optional<digits::NoteOdds> notes{}; ///< Only if it holds notes, and they have been read.

    [[nodiscard]] float logOf(Kind kind) const { return kindLogs[static_cast<std::size_t>(kind)]; }
    [[nodiscard]] Kind likeliest() const {
        return static_cast<Kind>(std::max_element(kindLogs.begin(), kindLogs.end()) - kindLogs.begin());
    }
    /// The log-odds of any of `kinds` against all the other kinds.
    [[nodiscard]] float oddsOf(std::initializer_list<Kind> kinds) const;
    /// Whether it holds notes, or a handwritten entry that the close-up network knows.
    [[nodiscard]] bool needsCloseUp() const;
    /// These odds, given that the cell holds no clue.
    [[nodiscard]] CellOdds withoutClue() const;
    /// The evidence on which clue the cell holds, if any. A damaged cell may hide any clue.
    [[nodiscard]] digits::Evidence clueEvidence() const;
    /// These odds, with `logOdds` added to the log-odds of a clue against an entry.
    [[nodiscard]] CellOdds towardsClue(float logOdds) const;
    /// Interpolates towards the odds of another view: a `share` of 0 keeps these, and 1 takes the other's.
    void blendIn(const CellOdds& other, float share);
};

/// The odds of a cell that is certainly of this kind, and holds `digit` unless that is 0.
CellOdds certainly(Kind kind, int digit = 0, int digitCount = digits::kDigitCount);

/// The odds of a cell for which this kind is the likeliest by a little, and all digits are equally likely.
CellOdds probably(Kind kind, int digitCount);

} // namespace sudokucam::page

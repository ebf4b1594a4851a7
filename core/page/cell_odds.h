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
    digits::Costs costs{};                    ///< If it is a clue or an entry.
    float writtenOdds = 0;                    ///< Nats for its ink being handwriting.

    std::optional<digits::NoteOdds> notes{}; ///< Only if it holds notes, and they have been read.

    [[nodiscard]] float logOf(Kind kind) const { return kindLogs[static_cast<std::size_t>(kind)]; }
    [[nodiscard]] Kind likeliest() const {
        return static_cast<Kind>(std::max_element(kindLogs.begin(), kindLogs.end()) - kindLogs.begin());
    }
    /// Nats for any of some kinds against all the others.
    [[nodiscard]] float oddsOf(std::initializer_list<Kind> kinds) const;
    /// The same where the cell is known to hold no clue.
    [[nodiscard]] CellOdds withoutClue() const;
    /// For and against a clue. A damaged cell may hide any.
    [[nodiscard]] digits::Evidence clueEvidence() const;
    /// The same with the log-odds of a clue against an entry raised by so many nats.
    [[nodiscard]] CellOdds towardsClue(float nats) const;
    /// Moves a share of the way, 0 to 1, to the odds that another look gives.
    void blendIn(const CellOdds& other, float share);
};

/// Beyond doubt of that kind, and with that digit if it has one.
CellOdds certainly(Kind kind, int digit = 0, int digitCount = digits::kDigitCount);

/// More likely of that kind than not, with any digit.
CellOdds seemingly(Kind kind, int digitCount);

} // namespace sudokucam::page

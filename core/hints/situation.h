#pragma once

#include "hints/step.h"

namespace sudokucam::hints {

using Cells = std::vector<puzzle::Cell>;

/// All that a technique may look at. The solution is not part of it.
struct Situation {
    const puzzle::Layout& layout;
    const puzzle::Candidates& candidates;

    /// The digits that the house still lacks.
    [[nodiscard]] puzzle::DigitSet openDigits(const puzzle::House& house) const;
    /// The cells of the house that may hold any of the digits.
    [[nodiscard]] Cells placesOf(puzzle::DigitSet digits, const puzzle::House& house) const;

    /// A step that as yet strikes nothing.
    [[nodiscard]] Step step(Technique technique, Cells cells, std::vector<puzzle::House> houses,
                            puzzle::DigitSet digits) const {
        return {technique, std::move(cells), std::move(houses), digits, puzzle::Candidates(layout.side())};
    }

    /// The step, with the digits struck from its targets. Nothing if they hold none of them.
    template <typename IsTarget>
    [[nodiscard]] std::optional<Step> striking(Step found, puzzle::DigitSet digits, IsTarget isTarget) const {
        for (const puzzle::Cell cell : layout.cells()) {
            const puzzle::DigitSet held = candidates[cell] & digits;
            found.struck[cell] = !held.isEmpty() && isTarget(cell) ? held : puzzle::DigitSet();
        }
        return found.struck.isBlank() ? std::nullopt : std::optional(std::move(found));
    }

    /// The first step that `find` gives for a house. The regions come first, as people look there first.
    template <typename Find>
    [[nodiscard]] std::optional<Step> inAnyHouse(Find find) const {
        const std::vector<puzzle::House>& houses = layout.houses();
        const auto first = std::ranges::find_if(houses, &puzzle::House::isRegion) - houses.begin();
        for (std::size_t turn = 0; turn < houses.size(); ++turn) {
            if (std::optional<Step> found = find(houses[(first + turn) % houses.size()])) {
                return found;
            }
        }
        return std::nullopt;
    }

    /// The same for each digit that a house lacks, and its places there.
    template <typename Find>
    [[nodiscard]] std::optional<Step> forAnyOpenDigit(Find find) const {
        return inAnyHouse([&](const puzzle::House& house) -> std::optional<Step> {
            for (const puzzle::Digit digit : openDigits(house).digits()) {
                const puzzle::DigitSet only(digit);
                if (std::optional<Step> found = find(house, only, placesOf(only, house))) {
                    return found;
                }
            }
            return std::nullopt;
        });
    }
};

bool isAmong(puzzle::Cell cell, const Cells& cells);

} // namespace sudokucam::hints

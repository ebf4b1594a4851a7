#include "hints/families.h"

namespace sudokucam::hints {

using puzzle::Cell;
using puzzle::DigitSet;
using puzzle::House;

std::optional<Step> findLockedCandidates(const Situation& situation) {
    return situation.forAnyOpenDigit(
        [&](const House& house, DigitSet digit, const Cells& places) -> std::optional<Step> {
            for (const int index : situation.layout.housesOf(places.front())) {
                const House& other = situation.layout.houses()[index];
                if (&other == &house || !std::ranges::includes(other.cells, places)) {
                    continue;
                }
                if (auto step = situation.striking(
                        situation.step(Technique::lockedCandidates, places, {house, other}, digit), digit,
                        [&](Cell cell) { return other.has(cell) && !house.has(cell); })) {
                    return step;
                }
            }
            return std::nullopt;
        });
}

} // namespace sudokucam::hints

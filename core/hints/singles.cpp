#include "hints/families.h"

namespace sudokucam::hints {

using puzzle::Cell;
using puzzle::DigitSet;
using puzzle::House;

std::optional<Step> findNakedSingle(const Situation& situation) {
    for (const Cell cell : situation.layout.cells()) {
        if (situation.candidates[cell].size() == 1) {
            return situation.step(Technique::nakedSingle, {cell}, {}, situation.candidates[cell]);
        }
    }
    return std::nullopt;
}

std::optional<Step> findHiddenSingle(const Situation& situation) {
    return situation.forAnyOpenDigit([&](const House& house, DigitSet digit, const Cells& places) {
        return places.size() == 1
                   ? std::optional(situation.step(Technique::hiddenSingle, places, {house}, digit))
                   : std::nullopt;
    });
}

} // namespace sudokucam::hints

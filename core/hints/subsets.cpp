#include "hints/families.h"

#include <bit>

namespace sudokucam::hints {
namespace {

using puzzle::Cell;
using puzzle::Digit;
using puzzle::DigitSet;
using puzzle::House;

/// The next larger number with as many bits set.
unsigned nextChoice(unsigned choice) {
    const unsigned carried = choice + (choice & -choice);
    return carried | (carried ^ choice) >> (std::countr_zero(choice) + 2);
}

/// Calls `visit` with each choice of `size` items, until it returns a step.
template <typename Item, typename Visit>
std::optional<Step> tryChoices(const std::vector<Item>& items, int size, Visit visit) {
    std::vector<Item> chosen;
    for (unsigned choice = (1U << size) - 1; choice < 1U << items.size(); choice = nextChoice(choice)) {
        chosen.clear();
        for (unsigned rest = choice; rest != 0; rest &= rest - 1) {
            chosen.push_back(items[std::countr_zero(rest)]);
        }
        if (std::optional<Step> step = visit(chosen)) {
            return step;
        }
    }
    return std::nullopt;
}

std::optional<Step> findNakedSet(const Situation& situation, Technique technique, int size) {
    return situation.inAnyHouse([&](const House& house) {
        const Cells open = situation.placesOf(situation.openDigits(house), house);
        return tryChoices(open, size, [&](const Cells& cells) -> std::optional<Step> {
            DigitSet digits;
            for (const Cell cell : cells) {
                digits = digits | situation.candidates[cell];
            }
            if (digits.size() != size) {
                return std::nullopt;
            }
            return situation.striking(situation.step(technique, cells, {house}, digits), digits,
                                      [&](Cell cell) { return house.has(cell) && !isAmong(cell, cells); });
        });
    });
}

std::optional<Step> findHiddenSet(const Situation& situation, Technique technique, int size) {
    return situation.inAnyHouse([&](const House& house) {
        const DigitSet open = situation.openDigits(house);
        return tryChoices(open.digits(), size, [&](const std::vector<Digit>& chosen) -> std::optional<Step> {
            DigitSet digits;
            for (const Digit digit : chosen) {
                digits = digits | DigitSet(digit);
            }
            const Cells places = situation.placesOf(digits, house);
            if (std::ssize(places) != size) {
                return std::nullopt;
            }
            return situation.striking(situation.step(technique, places, {house}, digits), open - digits,
                                      [&](Cell cell) { return isAmong(cell, places); });
        });
    });
}

} // namespace

std::optional<Step> findNakedPair(const Situation& situation) {
    return findNakedSet(situation, Technique::nakedPair, 2);
}

std::optional<Step> findHiddenPair(const Situation& situation) {
    return findHiddenSet(situation, Technique::hiddenPair, 2);
}

std::optional<Step> findNakedTriple(const Situation& situation) {
    return findNakedSet(situation, Technique::nakedTriple, 3);
}

std::optional<Step> findHiddenTriple(const Situation& situation) {
    return findHiddenSet(situation, Technique::hiddenTriple, 3);
}

} // namespace sudokucam::hints

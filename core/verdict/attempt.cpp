#include "verdict/attempt.h"

#include "verdict/thresholds.h"

#include <cmath>

namespace sudokucam::verdict {
namespace {

using page::CellOdds;
using page::Kind;
using puzzle::Digit;

/// The log-odds of the likeliest digit against `digit`.
float shortfall(const CellOdds& odds, Digit digit) {
    return odds.costs[digit.value() - 1] - std::ranges::min(odds.costs);
}

/// Positive if the entry is right. It must also be legible, since in a blot no digit beats the answer.
float marginForRight(const CellOdds& odds, Digit answer) {
    digits::Costs costs = odds.costs;
    std::ranges::sort(costs);
    const float legibility = costs[3] - odds.costs[answer.value() - 1];
    return std::min({kThresholds.entry.passingShortfall - shortfall(odds, answer),
                     legibility - kThresholds.entry.leastLegibility,
                     odds.withoutClue().oddsOf({Kind::entry}) - kThresholds.entry.entryOdds});
}

/// Positive for a mistake: another digit as an entry must beat the answer, as an entry or as a clue.
float marginForWrong(const CellOdds& odds, Digit answer) {
    const float entry = odds.logOf(Kind::entry);
    const float asAnswer = digits::logSum(std::array{entry, odds.logOf(Kind::clue)});
    return std::min(shortfall(odds, answer) + entry - asAnswer - kThresholds.entry.mistakeOdds,
                    odds.withoutClue().oddsOf({Kind::entry}) +
                        std::min(digits::lead(odds.costs),
                                 kThresholds.entry.mistakeClarity - kThresholds.entry.entryOdds) -
                        kThresholds.entry.mistakeClarity);
}

/// The likeliest set of notes if it is more likely exact than not, and otherwise the empty set.
puzzle::DigitSet legibleNotes(const digits::NoteOdds& odds, int digitCount) {
    puzzle::DigitSet notes;
    float exact = 1;
    for (int digit = 0; digit < std::min(digitCount, digits::kDigitCount); ++digit) {
        notes = odds[digit] > 0 ? notes | puzzle::DigitSet(Digit(digit + 1)) : notes;
        exact /= 1 + std::exp(-std::abs(odds[digit]));
    }
    return exact > 0.5F ? notes : puzzle::DigitSet();
}

void readEntry(const CellOdds& odds, Digit answer, Attempt& attempt) {
    const Digit likeliest(digits::likeliestDigit(odds.costs));
    if (answer.isBlank()) {
        // The digit may later be checked against a solution, so it must be as sure as a mistake.
        const bool isSure = digits::lead(odds.costs) > kThresholds.entry.mistakeOdds &&
                            odds.oddsOf({Kind::entry}) > kThresholds.entry.entryOdds;
        attempt.digit = isSure ? likeliest : Digit();
    } else if (marginForRight(odds, answer) > 0) {
        attempt.digit = answer;
        attempt.grade = Grade::right;
    } else if (marginForWrong(odds, answer) > 0) {
        attempt.digit = likeliest;
        attempt.grade = Grade::wrong;
    }
}

} // namespace

Attempt readAttempt(const CellOdds& odds, Digit answer) {
    Attempt attempt{odds.withoutClue().likeliest()};
    if (attempt.isEntry()) {
        attempt.isTyped = attempt.kind == Kind::entry && odds.writtenOdds < 0;
        attempt.grade = answer.isBlank() ? Grade::none : Grade::unsure;
    }
    if (attempt.kind == Kind::entry) {
        readEntry(odds, answer, attempt);
    } else if (attempt.kind == Kind::notes && odds.notes) {
        attempt.notes = legibleNotes(*odds.notes, odds.costs.size());
    }
    return attempt;
}

bool isStillPlausible(const CellOdds& odds, const Attempt& earlier, Digit answer) {
    constexpr auto kLimits = kThresholds.entry;
    if (odds.withoutClue().oddsOf({earlier.kind}) < -kLimits.hysteresis) {
        return false;
    }
    switch (earlier.grade) {
    case Grade::right:
        return marginForRight(odds, answer) > -kLimits.hysteresis;
    case Grade::wrong:
        return marginForWrong(odds, answer) > -kLimits.hysteresis &&
               shortfall(odds, earlier.digit) < kLimits.hysteresis;
    case Grade::none:
        return earlier.kind == Kind::empty;
    case Grade::unsure:
        break;
    }
    return false;
}

} // namespace sudokucam::verdict

#include "verdict/attempt.h"

#include "verdict/thresholds.h"

#include <cmath>

namespace sudokucam::verdict {
namespace {

using page::CellOdds;
using page::Kind;
using puzzle::Digit;

/// Nats by which the likeliest digit beats that one.
float shortfall(const CellOdds& odds, Digit digit) {
    return odds.costs[digit.value() - 1] - std::ranges::min(odds.costs);
}

/// Nats for an entry other than the answer, against all else: the answer written or printed, or no digit.
float mistakeOdds(const CellOdds& odds, Digit answer) {
    const float right = -odds.costs[answer.value() - 1];
    digits::DigitCosts others = odds.costs;
    others[answer.value() - 1] = std::numeric_limits<float>::max();
    return odds.logOf(Kind::entry) - std::ranges::min(others) -
           digits::logSum(std::array{odds.logOf(Kind::entry) + right, odds.logOf(Kind::clue) + right,
                                     odds.logOf(Kind::empty), odds.logOf(Kind::notes),
                                     odds.logOf(Kind::struckOut), odds.logOf(Kind::damaged)});
}

/// None unless the set is more likely exact than not.
puzzle::DigitSet legibleNotes(const digits::NoteOdds& odds) {
    puzzle::DigitSet notes;
    float exact = 1;
    for (int digit = 0; digit < digits::kDigitCount; ++digit) {
        notes = odds[digit] > 0 ? notes | puzzle::DigitSet(Digit(digit + 1)) : notes;
        exact /= 1 + std::exp(-std::abs(odds[digit]));
    }
    return exact > 0.5F ? notes : puzzle::DigitSet();
}

void readEntry(const CellOdds& odds, Digit answer, Attempt& attempt) {
    const Digit likeliest(digits::likeliestDigit(odds.costs));
    if (answer.isBlank()) {
        // It may yet be held against a solution.
        attempt.digit = digits::lead(odds.costs) > kThresholds.entry.accusingOdds ? likeliest : Digit();
    } else if (shortfall(odds, answer) < kThresholds.entry.passingShortfall) {
        attempt.digit = answer;
        attempt.grade = Grade::right;
    } else if (mistakeOdds(odds, answer) > kThresholds.entry.accusingOdds) {
        attempt.digit = likeliest;
        attempt.grade = Grade::wrong;
    }
}

} // namespace

Attempt readAttempt(const CellOdds& odds, Digit answer) {
    Attempt attempt{odds.withoutClue().likeliest()};
    if (attempt.kind == Kind::damaged) {
        return {};
    }
    if (attempt.isEntry()) {
        attempt.isTyped = attempt.kind == Kind::entry && odds.writtenOdds < 0;
        attempt.grade = answer.isBlank() ? Grade::none : Grade::unsure;
    }
    if (attempt.kind == Kind::entry) {
        readEntry(odds, answer, attempt);
    } else if (attempt.kind == Kind::notes && odds.notes) {
        attempt.notes = legibleNotes(*odds.notes);
    }
    return attempt;
}

bool bearsOut(const CellOdds& odds, const Attempt& earlier, Digit answer) {
    constexpr auto kLimits = kThresholds.entry;
    if (odds.withoutClue().oddsOf({earlier.kind}) < -kLimits.slack) {
        return false;
    }
    switch (earlier.grade) {
    case Grade::right:
        return shortfall(odds, answer) < kLimits.passingShortfall + kLimits.slack;
    case Grade::wrong:
        return mistakeOdds(odds, answer) > kLimits.accusingOdds - kLimits.slack &&
               shortfall(odds, earlier.digit) < kLimits.slack;
    case Grade::none:
        return earlier.kind == Kind::empty;
    case Grade::unsure:
        break;
    }
    return false;
}

} // namespace sudokucam::verdict

#include "hints/deductions.h"

#include <algorithm>
#include <bit>

namespace sudokucam::hints {
namespace {

using puzzle::Candidates;
using puzzle::Cell;
using puzzle::Digit;
using puzzle::DigitSet;
using puzzle::kAllCells;
using puzzle::kSide;
using Cells = std::vector<Cell>;

constexpr int kFirstColumnUnit = kSide;
constexpr int kFirstBoxUnit = 2 * kSide;

bool isAmong(Cell cell, const Cells& cells) {
    return std::find(cells.begin(), cells.end(), cell) != cells.end();
}

/// Calls `visit` with each choice of `size` items, until it returns a step.
template <typename Item, typename Visit>
std::optional<Step> tryChoices(const std::vector<Item>& items, int size, Visit visit) {
    std::vector<Item> chosen;
    for (unsigned choice = 0; choice < 1U << items.size(); ++choice) {
        if (std::popcount(choice) != size) {
            continue;
        }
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

class Deducer {
public:
    Deducer(const Candidates& marks, puzzle::Rules rules) : marks_(marks), rules_(rules) {}

    [[nodiscard]] std::optional<Step> find(Technique technique) const {
        if (technique == Technique::nakedSingle || technique == Technique::xyWing) {
            for (const Cell cell : kAllCells) {
                if (auto step = technique == Technique::xyWing ? xyWing(cell) : nakedSingle(cell)) {
                    return step;
                }
            }
            return std::nullopt;
        }
        // Boxes first, as people look there first.
        for (int turn = 0; turn < puzzle::unitCount(rules_); ++turn) {
            if (auto step = findIn((kFirstBoxUnit + turn) % puzzle::unitCount(rules_), technique)) {
                return step;
            }
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] std::optional<Step> findIn(int unit, Technique technique) const {
        switch (technique) {
        case Technique::nakedPair:
        case Technique::nakedTriple:
            return nakedSet(unit, technique);
        case Technique::hiddenPair:
        case Technique::hiddenTriple:
            return hiddenSet(unit, technique);
        default:
            break;
        }
        for (const Digit digit : openDigits(unit).digits()) {
            auto step = technique == Technique::hiddenSingle ? hiddenSingle(unit, DigitSet(digit))
                        : technique == Technique::xWing      ? xWing(unit, DigitSet(digit))
                                                             : lockedCandidates(unit, DigitSet(digit));
            if (step) {
                return step;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] DigitSet openDigits(int unit) const {
        DigitSet open;
        for (const Cell cell : puzzle::cellsOf(unit)) {
            open = open | marks_[cell];
        }
        return open;
    }

    [[nodiscard]] Cells placesOf(DigitSet digits, int unit) const {
        Cells places;
        places.reserve(kSide);
        std::copy_if(puzzle::cellsOf(unit).begin(), puzzle::cellsOf(unit).end(), std::back_inserter(places),
                     [&](Cell cell) { return !(marks_[cell] & digits).isEmpty(); });
        return places;
    }

    /// Nothing if there is nothing to strike.
    template <typename IsTarget>
    [[nodiscard]] std::optional<Step> striking(Step step, DigitSet digits, IsTarget isTarget) const {
        for (const Cell cell : kAllCells) {
            step.struck[cell] = isTarget(cell) ? marks_[cell] & digits : DigitSet();
        }
        return step.struck == Candidates() ? std::nullopt : std::optional(std::move(step));
    }

    [[nodiscard]] std::optional<Step> nakedSingle(Cell cell) const {
        if (marks_[cell].size() != 1) {
            return std::nullopt;
        }
        return Step{Technique::nakedSingle, {cell}, {}, marks_[cell], {}};
    }

    [[nodiscard]] std::optional<Step> hiddenSingle(int unit, DigitSet digit) const {
        const Cells places = placesOf(digit, unit);
        if (places.size() != 1) {
            return std::nullopt;
        }
        return Step{Technique::hiddenSingle, places, {unit}, digit, {}};
    }

    [[nodiscard]] std::optional<Step> lockedCandidates(int unit, DigitSet digit) const {
        const Cells places = placesOf(digit, unit);
        for (int other = 0; other < puzzle::unitCount(rules_); ++other) {
            const auto isInOther = [other](Cell cell) { return puzzle::isInUnit(cell, other); };
            if (other == unit || !std::all_of(places.begin(), places.end(), isInOther)) {
                continue;
            }
            if (auto step =
                    striking({Technique::lockedCandidates, places, {unit, other}, digit, {}}, digit,
                             [&](Cell cell) { return isInOther(cell) && !puzzle::isInUnit(cell, unit); })) {
                return step;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Step> nakedSet(int unit, Technique technique) const {
        const int size = technique == Technique::nakedPair ? 2 : 3;
        return tryChoices(placesOf(DigitSet::all(), unit), size,
                          [&](const Cells& cells) -> std::optional<Step> {
                              DigitSet digits;
                              for (const Cell cell : cells) {
                                  digits = digits | marks_[cell];
                              }
                              if (digits.size() != size) {
                                  return std::nullopt;
                              }
                              return striking({technique, cells, {unit}, digits, {}}, digits, [&](Cell cell) {
                                  return puzzle::isInUnit(cell, unit) && !isAmong(cell, cells);
                              });
                          });
    }

    [[nodiscard]] std::optional<Step> hiddenSet(int unit, Technique technique) const {
        const int size = technique == Technique::hiddenPair ? 2 : 3;
        return tryChoices(
            openDigits(unit).digits(), size, [&](const std::vector<Digit>& chosen) -> std::optional<Step> {
                DigitSet digits;
                for (const Digit digit : chosen) {
                    digits = digits | DigitSet(digit);
                }
                const Cells places = placesOf(digits, unit);
                if (std::ssize(places) != size) {
                    return std::nullopt;
                }
                return striking({technique, places, {unit}, digits, {}}, DigitSet::all() - digits,
                                [&](Cell cell) { return isAmong(cell, places); });
            });
    }

    /// `line` is the first of its two rows or columns.
    [[nodiscard]] std::optional<Step> xWing(int line, DigitSet digit) const {
        const Cells first = placesOf(digit, line);
        if (line >= kFirstBoxUnit || first.size() != 2) {
            return std::nullopt;
        }
        const auto crossing = [line](Cell cell) {
            return line < kFirstColumnUnit ? kFirstColumnUnit + cell.column() : cell.row();
        };
        for (int other = line + 1; other % kSide != 0; ++other) {
            const Cells second = placesOf(digit, other);
            if (second.size() != 2 || crossing(first[0]) != crossing(second[0]) ||
                crossing(first[1]) != crossing(second[1])) {
                continue;
            }
            const Cells corners{first[0], first[1], second[0], second[1]};
            const std::vector units{line, other, crossing(first[0]), crossing(first[1])};
            if (auto step = striking({Technique::xWing, corners, units, digit, {}}, digit, [&](Cell cell) {
                    return (puzzle::isInUnit(cell, units[2]) || puzzle::isInUnit(cell, units[3])) &&
                           !isAmong(cell, corners);
                })) {
                return step;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Step> xyWing(Cell pivot) const {
        if (marks_[pivot].size() != 2) {
            return std::nullopt;
        }
        Cells wings;
        std::copy_if(kAllCells.begin(), kAllCells.end(), std::back_inserter(wings), [&](Cell cell) {
            return puzzle::arePeers(cell, pivot, rules_) && marks_[cell].size() == 2 &&
                   (marks_[cell] & marks_[pivot]).size() == 1;
        });
        for (const Cell left : wings) {
            for (const Cell right : wings) {
                const DigitSet shared = marks_[left] - marks_[pivot];
                if (marks_[left] == marks_[right] || shared != marks_[right] - marks_[pivot]) {
                    continue;
                }
                if (auto step = striking({Technique::xyWing, {pivot, left, right}, {}, shared, {}}, shared,
                                         [&](Cell cell) {
                                             return puzzle::arePeers(cell, left, rules_) &&
                                                    puzzle::arePeers(cell, right, rules_);
                                         })) {
                    return step;
                }
            }
        }
        return std::nullopt;
    }

    const Candidates& marks_;
    puzzle::Rules rules_;
};

} // namespace

Digit Step::placed() const {
    const bool places = technique <= Technique::hiddenSingle || technique == Technique::reveal;
    return places ? digits.digits().front() : Digit();
}

std::optional<Step> findDeduction(const Candidates& marks, puzzle::Rules rules) {
    const Deducer deducer(marks, rules);
    for (int technique = 0; technique < static_cast<int>(Technique::reveal); ++technique) {
        if (std::optional<Step> step = deducer.find(static_cast<Technique>(technique))) {
            return step;
        }
    }
    return std::nullopt;
}

} // namespace sudokucam::hints

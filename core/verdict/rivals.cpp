#include "verdict/rivals.h"

#include "verdict/thresholds.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace sudokucam::verdict {
namespace {

using digits::Evidence;
using page::GridEvidence;
using puzzle::Board;
using puzzle::Cell;
using puzzle::Digit;
using solve::Outcome;

bool mayBeProper(Outcome outcome) {
    return outcome == Outcome::unique || outcome == Outcome::gaveUp;
}

/// Branch and bound over the layouts and the readings of the doubtful cells. Undecided cells are left blank
/// for the solver, so that one call settles a whole subtree unless it finds several solutions.
class RivalSearch {
public:
    RivalSearch(const GridEvidence& evidence, const LayoutReadings& layouts, solve::BudgetedSolver& solver,
                HiddenClues hidden)
        : hidden_(hidden), evidence_(evidence), layouts_(layouts), layout_(layouts.layouts.front().layout),
          solver_(solver),
          solvesLeft_(solver.effort() == solve::Effort::live ? kThresholds.rivals.liveSolves
                                                             : kThresholds.rivals.stillSolves),
          rivalCost_(std::min(layouts.horizon, 2 * kNone)) {}

    std::optional<Answer> run() {
        std::vector<Cell> seen;
        std::ranges::copy_if(layout_.cells(), std::back_inserter(seen),
                             [&](Cell cell) { return evidence_[cell].has_value(); });
        if (seen.size() == layout_.cells().size() && hidden_ != HiddenClues::possible) {
            improperCost_ = kThresholds.rivals.improperCost;
        }
        // Branching starts from the back, with the surest clue: it prunes most and has fewest alternatives.
        const auto rank = [&](Cell cell) {
            return std::pair(at(cell).likeliest() != Evidence::kEmpty, at(cell).margin());
        };
        std::stable_sort(seen.begin(), seen.end(), [&](Cell a, Cell b) { return rank(a) < rank(b); });

        for (const auto& [layout, cost] : layouts_.layouts) {
            layout_ = layout;
            visit(likeliestClues(evidence_), {}, cost, std::nullopt);
            visit(Board(layout_.side()), seen, cost, std::nullopt);
        }
        const bool isProven = solvesLeft_ >= 0 && bestCost_ <= kThresholds.rivals.repairBudget &&
                              rivalCost_ >= bestCost_ + kThresholds.rivals.margin;

        return isProven && !hasSystematicRival(best_.value()) ? best_ : std::nullopt;
    }

private:
    [[nodiscard]] const Evidence& at(Cell cell) const { return evidence_[cell].value(); }

    /// Errors are not independent: a smear, or a writer's habit, can make every 2 look like a 7. So
    /// misreading all the clues of a digit alike costs only as much as misreading one.
    [[nodiscard]] bool hasSystematicRival(const Answer& answer) const {
        const Board& solution = answer.solution;
        Board clues(layout_.side());
        std::array<std::array<float, Evidence::kMostReadings>, Evidence::kMostReadings> costs{};
        std::array<int, Evidence::kMostReadings> counts{};
        for (const Cell cell : layout_.cells()) {
            const int digit = solution[cell].value();
            if (evidence_[cell] && at(cell).cost(digit) < at(cell).cost(Evidence::kEmpty)) {
                clues[cell] = solution[cell];
                ++counts[digit];
                for (int other = 1; other <= layout_.digitCount(); ++other) {
                    costs[digit][other] += at(cell).cost(other) - at(cell).cost(digit);
                }
            }
        }
        const auto meanCost = [&](int digit, int other) {
            return costs[digit][other] / std::max(1, counts[digit]);
        };
        for (int digit = 1; digit <= layout_.digitCount(); ++digit) {
            for (int other = 1; other <= layout_.digitCount(); ++other) {
                if (other == digit || counts[digit] < 2 ||
                    meanCost(digit, other) >= kThresholds.rivals.margin) {
                    continue;
                }
                Board confused = clues;
                std::ranges::replace(confused, Digit(digit), Digit(other));
                // Swapping two digits throughout always leaves a proper puzzle, so that needs no solve.
                if (meanCost(digit, other) + meanCost(other, digit) < kThresholds.rivals.margin ||
                    mayBeProper(solver_.solve(confused, answer.layout).outcome)) {
                    return true;
                }
            }
        }
        return false;
    }

    /// Readings that cost more than this cannot change the outcome.
    [[nodiscard]] float bound() const {
        constexpr auto kLimits = kThresholds.rivals;
        // The bound must never grow, or readings pruned under a lower bound would be missed.
        return rivalCost_ < kLimits.margin
                   ? 0
                   : std::min(rivalCost_, std::min(bestCost_, kLimits.repairBudget) + kLimits.margin);
    }

    void record(const Board& solution, float cost) {
        if (best_ && best_->solution == solution) {
            best_->layout = cost < bestCost_ ? layout_ : best_->layout;
            bestCost_ = std::min(bestCost_, cost);
        } else if (cost < bestCost_) {
            rivalCost_ = std::min(rivalCost_, bestCost_);
            best_ = {layout_, solution};
            bestCost_ = cost;
        } else {
            rivalCost_ = std::min(rivalCost_, cost);
        }
    }

    /// `ambiguous` is a board already known to have several solutions.
    void visit(Board clues, std::vector<Cell> open, float spent, const std::optional<Board>& ambiguous) {
        if (spent >= bound()) {
            return;
        }
        std::erase_if(open, [&](Cell cell) {
            const bool isForced = spent + at(cell).margin() >= bound();
            clues[cell] = Digit(isForced ? at(cell).likeliest() : 0);
            return isForced;
        });
        if (ambiguous != clues && settles(clues, open, spent)) {
            return;
        }
        if (open.empty()) {
            rivalCost_ = std::min(rivalCost_, spent + improperCost_);
            return;
        }
        const Cell cell = open.back();
        open.pop_back();
        std::vector<int> readings(layout_.digitCount() + 1);
        std::iota(readings.begin(), readings.end(), 0);
        std::stable_sort(readings.begin(), readings.end(),
                         [&](int a, int b) { return at(cell).cost(a) < at(cell).cost(b); });
        for (const int reading : readings) {
            Board chosen = clues;
            chosen[cell] = Digit(reading);
            visit(chosen, open, spent + at(cell).cost(reading), clues);
        }
    }

    /// Solves the clues and records a unique solution. Returns false if several solutions call for a branch.
    bool settles(const Board& clues, const std::vector<Cell>& open, float spent) {
        if (--solvesLeft_ < 0) {
            return true;
        }
        const solve::SolveResult result = solver_.solve(clues, layout_);
        if (result.outcome == Outcome::gaveUp) {
            solvesLeft_ = -1;
        } else if (result.outcome == Outcome::unique) {
            for (const Cell cell : open) {
                spent +=
                    std::min(at(cell).cost(Evidence::kEmpty), at(cell).cost(result.solution[cell].value()));
            }
            record(result.solution, spent);
        }
        return result.outcome != Outcome::multiple;
    }

    static constexpr float kNone = 1e6F;
    HiddenClues hidden_;
    const GridEvidence& evidence_;
    const LayoutReadings& layouts_;
    puzzle::Layout layout_; ///< The one being tried.
    solve::BudgetedSolver& solver_;
    int solvesLeft_;
    float improperCost_ = 0;
    std::optional<Answer> best_;
    float bestCost_ = kNone;
    float rivalCost_;
};

} // namespace

Board likeliestClues(const GridEvidence& evidence) {
    Board clues(evidence.side());
    for (const Cell cell : evidence.cells()) {
        if (const std::optional<Evidence>& seen = evidence[cell]) {
            clues[cell] = Digit(seen->likeliest());
        }
    }
    return clues;
}

std::optional<Answer> unrivalledAnswer(const GridEvidence& evidence, const LayoutReadings& layouts,
                                       solve::BudgetedSolver& solver, HiddenClues hidden) {

    return RivalSearch(evidence, layouts, solver, hidden).run();
}

} // namespace sudokucam::verdict

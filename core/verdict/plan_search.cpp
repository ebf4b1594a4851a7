#include "verdict/plan_search.h"

#include "puzzle/edges.h"
#include "verdict/thresholds.h"
#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <numeric>

namespace sudokucam::verdict {

namespace {

using puzzle::Cell;
using puzzle::LayoutPlan;

constexpr auto kPlans = kThresholds.layouts;

/// Iterative deepening: finds all plans below a cost limit, which rises until it is well past the best.
class PlanSearch {
public:
    PlanSearch(const page::EdgeOdds& odds, int side)
        : odds_(odds), edges_(puzzle::edgesOfSquare(side)), side_(side), byDoubt_(odds.size()) {
        std::iota(byDoubt_.begin(), byDoubt_.end(), 0);
        std::ranges::stable_sort(byDoubt_, {}, [&](std::size_t edge) { return std::abs(odds[edge]); });
    }

    /// `offerPlans` is given each way of grouping the cells, and its cost.
    PlanReadings run(const std::function<void(const Groups&, float)>& offerPlans) {
        constexpr float kNeeded = kThresholds.rivals.repairBudget + kThresholds.rivals.margin;
        constexpr float kStep = kThresholds.rivals.margin / 2; // by which the limit rises each time
        PlanReadings readings{{}, 0};
        for (limit_ = kThresholds.rivals.margin + kStep / 2; readings.horizon < kNeeded; limit_ += kStep) {
            std::vector<bool> isWall;
            std::ranges::transform(odds_, std::back_inserter(isWall), [](float odds) { return odds >= 0; });
            groupings_.clear();
            found_.clear();
            flipEdges(isWall, 0, 0);
            for (const auto& [groups, cost] : groupings_) {
                offerPlans(groups, cost);
            }
            if (isSpent() || (found_.empty() && limit_ > kNeeded + kStep)) {
                break;
            }
            if (!found_.empty()) {
                std::ranges::stable_sort(found_, {}, &WeighedPlan::cost);
                const float least = found_.front().cost;
                readings = {found_, limit_ - least};
                std::ranges::for_each(readings.plans, [least](WeighedPlan& plan) { plan.cost -= least; });
            }
        }
        return readings;
    }

    /// Counts one search step. Returns whether the cost is below the limit and the budget is not used up.
    bool affords(float cost) { return cost < limit_ && --stepsLeft_ >= 0 && !isSpent(); }
    void offer(const LayoutPlan& plan, float cost) { found_.push_back({plan, cost}); }

private:
    [[nodiscard]] bool isSpent() const { return stepsLeft_ < 0 || found_.size() > kPlans.mostLayouts; }

    /// Tries every affordable set of flipped edges. A stray wall that separates nothing is free.
    void flipEdges(std::vector<bool>& isWall, std::size_t first, float spent) {
        constexpr int kStepsOfAGrouping = 10;
        stepsLeft_ -= kStepsOfAGrouping;
        puzzle::CellGroups groups(side_);
        for (std::size_t edge = 0; edge < edges_.size(); ++edge) {
            if (!isWall[edge]) {
                groups.join(edges_[edge]);
            }
        }
        float& cost = groupings_.try_emplace(groups.all(), spent).first->second;
        cost = std::min(cost, spent);
        for (std::size_t next = first; next < byDoubt_.size(); ++next) {
            const std::size_t edge = byDoubt_[next];
            if (!affords(spent + std::abs(odds_[edge]))) {
                break;
            }
            isWall[edge].flip();
            flipEdges(isWall, next + 1, spent + std::abs(odds_[edge]));
            isWall[edge].flip();
        }
    }

    const page::EdgeOdds& odds_;
    std::vector<puzzle::Edge> edges_;
    int side_;
    std::vector<std::size_t> byDoubt_;
    std::map<Groups, float> groupings_;
    std::vector<WeighedPlan> found_;
    float limit_ = 0;
    int stepsLeft_ = kPlans.mostSteps;
};

/// Costs and sums, cheapest first. A sum of 0 leaves the cells in no cage.
using SumChoices = std::vector<std::pair<float, int>>;

SumChoices choicesFor(const std::vector<Cell>& group, const page::CageOdds& odds, bool mayBeLost = false) {
    const auto costOf = [&](Cell cell, int sum) {
        const std::optional<digits::SumCosts>& costs = odds.sums[cell];
        return costs ? (*costs)[sum] : 0;
    };
    float none = 0;
    for (const Cell cell : group) {
        none += costOf(cell, 0);
    }
    SumChoices choices{{none, 0}};
    const auto size = static_cast<int>(group.size());
    const int least = size * (size + 1) / 2;
    for (int sum = least; sum <= least + size * (odds.sums.side() - size); ++sum) {
        float cost = mayBeLost ? none + kPlans.straySum : std::numeric_limits<float>::max();
        for (const Cell cell : group) {
            cost = std::min(cost, none - costOf(cell, 0) + costOf(cell, sum) +
                                      (cell == group.front() ? 0 : kPlans.straySum));
        }
        choices.emplace_back(cost, sum);
    }
    std::ranges::sort(choices);
    return choices;
}

std::vector<LayoutPlan::CagePlan> cagesOf(const Groups& groups, const std::vector<int>& sums, int side) {
    std::vector<LayoutPlan::CagePlan> cages;
    for (std::size_t group = 0; group < groups.size(); ++group) {
        if (sums[group] > 0) {
            cages.push_back({sums[group], {}});
            std::ranges::transform(groups[group], std::back_inserter(cages.back().cells),
                                   [side](Cell cell) { return cell.number(side); });
        }
    }
    return cages;
}

/// Tries the sums of one grouping.
class SumSearch {
public:
    SumSearch(const Groups& groups, std::vector<const SumChoices*> choices, int side, PlanSearch& search)
        : groups_(groups), choices_(std::move(choices)), side_(side), search_(search) {}

    void run(float spent) {
        for (const SumChoices* choices : choices_) {
            spent += choices->front().first;
            sums_.push_back(choices->front().second);
        }
        if (search_.affords(spent)) {
            vary(0, spent);
        }
    }

private:
    void vary(std::size_t first, float spent) {
        offer(spent);
        for (std::size_t group = first; group < groups_.size(); ++group) {
            const SumChoices& choices = *choices_[group];
            for (auto choice = choices.begin() + 1;
                 choice != choices.end() && search_.affords(spent + choice->first - choices.front().first);
                 ++choice) {
                sums_[group] = choice->second;
                vary(group + 1, spent + choice->first - choices.front().first);
            }
            sums_[group] = choices.front().second;
        }
    }

    void offer(float cost) {
        const int missing = side_ * side_ * (side_ + 1) / 2 - std::accumulate(sums_.begin(), sums_.end(), 0);
        const auto uncaged = std::ranges::count(sums_, 0);
        // A lone small group without a sum is a misreading, and the reading with its sum is tried too.
        const bool lacksOneSum =
            uncaged == 1 && std::ssize(groups_[std::ranges::find(sums_, 0) - sums_.begin()]) <= side_;
        if (lacksOneSum || (uncaged == 0) != (missing == 0) || uncaged == std::ssize(sums_)) {
            return;
        }
        search_.offer({.side = side_, .cages = cagesOf(groups_, sums_, side_)}, cost);
    }

    const Groups& groups_;
    std::vector<const SumChoices*> choices_;
    int side_;
    PlanSearch& search_;
    std::vector<int> sums_;
};

} // namespace

PlanReadings readPieces(const page::EdgeOdds& walls, int side) {
    PlanSearch search(walls, side);
    return search.run([&](const Groups& groups, float cost) {
        LayoutPlan plan{side, puzzle::Rules::classic,
                        std::string(static_cast<std::size_t>(side) * side, ' ')};
        for (char letter = 'a'; const std::vector<Cell>& group : groups) {
            if (std::ssize(group) != side) {
                return;
            }
            for (const Cell cell : group) {
                plan.regions[cell.number(side)] = letter;
            }
            ++letter;
        }
        search.offer(plan, cost);
    });
}

std::vector<LayoutPlan::CagePlan> likeliestCages(const page::CageOdds& odds) {
    const Groups groups = page::likeliestWalls(odds.borders, odds.sums.side()).regions();
    std::vector<int> sums;
    std::ranges::transform(groups, std::back_inserter(sums), [&](const std::vector<Cell>& group) {
        return choicesFor(group, odds).front().second;
    });
    return cagesOf(groups, sums, odds.sums.side());
}

PlanReadings readCages(const page::CageOdds& odds) {
    PlanSearch search(odds.borders, odds.sums.side());
    // Several groups without a sum are uncaged cells. A single such group is a cage whose sum is unreadable.
    const bool isOneLost = likeliestCages(odds).size() + 1 ==
                           page::likeliestWalls(odds.borders, odds.sums.side()).regions().size();
    std::map<std::vector<Cell>, SumChoices> known;
    return search.run([&](const Groups& groups, float cost) {
        std::vector<const SumChoices*> choices;
        for (const std::vector<Cell>& group : groups) {
            SumChoices& own = known[group];
            own = own.empty() ? choicesFor(group, odds, isOneLost) : own;
            choices.push_back(&own);
        }
        SumSearch(groups, std::move(choices), odds.sums.side(), search).run(cost);
    });
}

} // namespace sudokucam::verdict

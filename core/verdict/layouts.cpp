#include "verdict/layouts.h"

#include "puzzle/edges.h"
#include "verdict/fullness.h"
#include "verdict/plan_search.h"
#include "verdict/rivals.h"
#include "verdict/thresholds.h"
#include <algorithm>
#include <cmath>

namespace sudokucam::verdict {

namespace {

using puzzle::Cell;
using puzzle::Rules;
using puzzle::RulesChoice;

bool isRectangle(const std::vector<Cell>& group) {
    const auto [left, right] = std::ranges::minmax(group, {}, &Cell::column);
    return (right.column() - left.column() + 1) * (group.back().row() - group.front().row() + 1) ==
           std::ssize(group);
}

bool showsPieces(const page::Reading& reading) {
    Groups pieces =
        reading.walls.empty() ? Groups() : page::likeliestWalls(reading.walls, reading.side()).regions();
    std::erase_if(pieces, [&](const auto& group) { return std::ssize(group) != reading.side(); });
    return pieces.size() > kThresholds.layouts.chancePieces && !std::ranges::all_of(pieces, isRectangle);
}

struct BoxFit {
    float share = 0; ///< The share of the edges that agree with the boxes.
    float cost = 0;  ///< The summed log-odds of the edges that disagree.
};

BoxFit fitBoxes(const std::string& letters, const page::EdgeOdds& walls, int side) {
    BoxFit fit;
    const std::vector<puzzle::Edge> edges = puzzle::edgesOfSquare(side);
    for (std::size_t index = 0; index < walls.size(); ++index) {
        const bool isWall = letters[edges[index].from.number(side)] != letters[edges[index].to.number(side)];
        const float against = isWall ? -walls[index] : walls[index];
        fit.share += against < 0 ? 1.F / static_cast<float>(edges.size()) : 0;
        fit.cost += std::max(against, 0.F);
    }
    return fit;
}

/// Whether rows and columns alone give one solution, so that regions do not matter. A full grid is excluded.
bool isSettledByLinesAlone(const page::Reading& reading) {
    return reading.count(page::Kind::empty) > 0 && !isPrintedInFull(reading) &&
           solve::solve(likeliestClues(reading.evidence), puzzle::latinSquare(reading.side()),
                        solve::Effort::live)
                   .outcome == solve::Outcome::unique;
}

/// Thick lines inside the 3x3 boxes and thin ones between them suggest a jigsaw whose pieces are illegible.
bool contradictsSquareBoxes(const page::Reading& reading) {
    const std::vector<puzzle::Edge> edges = puzzle::edgesOfSquare(reading.side());
    std::array<int, 2> against{};
    for (std::size_t index = 0; index < reading.walls.size(); ++index) {
        const bool isWall = mesh::isThickLine(
            edges[index].isUpright() ? edges[index].to.column() : edges[index].to.row(), reading.side());
        against[isWall ? 1 : 0] +=
            static_cast<int>((isWall ? -1 : 1) * reading.walls[index] > page::kThresholds.network.sure);
    }

    return std::ranges::min(against) >= kThresholds.layouts.strayWalls;
}

/// Boxes that are not square may be wide or tall. A small grid whose solution depends on its boxes must show
/// them, since it may be some other kind of puzzle.
PlanReadings readBoxes(const page::Reading& reading) {
    const int side = reading.side();
    if (side == puzzle::kClassicSide && !reading.cages && contradictsSquareBoxes(reading)) {
        return {};
    }
    if (side == puzzle::kClassicSide || side == puzzle::kLargestSide) {
        return {{{{side, side == puzzle::kLargestSide ? Rules::samurai : Rules::classic}}}};
    }
    int height = static_cast<int>(std::sqrt(side));
    while (side % height != 0) {
        --height;
    }
    if (height == 1) {
        return {}; // a prime size has no boxes, only jigsaw pieces
    }
    const std::array ways{puzzle::boxLetters(side, height), puzzle::boxLetters(side, side / height)};
    const std::array best{fitBoxes(ways[0], reading.walls, side), fitBoxes(ways[1], reading.walls, side)};
    const bool areShown = std::max(best[0].share, best[1].share) >= kThresholds.layouts.boxedShare;
    const bool mayLackBoxes = !areShown && !reading.cages && side < puzzle::kClassicSide;
    if (mayLackBoxes && !isSettledByLinesAlone(reading)) {
        return {};
    }
    PlanReadings boxes;
    for (std::size_t way = 0; way < (ways[0] == ways[1] ? 1 : 2); ++way) {
        boxes.plans.push_back({{side, Rules::classic, ways[way]},
                               areShown ? best[way].cost - std::min(best[0].cost, best[1].cost) : 0});
    }
    if (mayLackBoxes) {
        boxes.plans.push_back({{side, Rules::classic, puzzle::boxLetters(side, 1)}});
    }
    return boxes;
}

PlanReadings readPlans(const page::Reading& reading, RulesChoice choice) {
    const bool isOpen = choice != RulesChoice::classic;

    if (!reading.alphabet || reading.isPartOfSamurai || (choice == RulesChoice::killer && !reading.cages)) {
        return {};
    }
    const bool isJigsaw = choice == RulesChoice::jigsaw || (isOpen && showsPieces(reading));
    const bool isUnread = isOpen && reading.showedPieces && !reading.cages;
    PlanReadings boxes = isJigsaw ? readPieces(reading.walls, reading.side())
                                  : (isUnread ? PlanReadings() : readBoxes(reading));
    if (!isOpen || !reading.cages) {
        return boxes;
    }
    const PlanReadings cages = readCages(*reading.cages);
    PlanReadings both{{}, std::min(boxes.horizon, cages.horizon)};
    for (const WeighedPlan& box : boxes.plans) {
        for (WeighedPlan caged : cages.plans) {
            caged.plan.regions = box.plan.regions;
            both.plans.push_back({caged.plan, caged.cost + box.cost});
        }
    }
    return both;
}

/// Marked diagonals or windows may be only decoration, so the page is tried without their rule too.
std::vector<Rules> rulesToTry(const page::Reading& reading, RulesChoice choice) {
    if (choice == RulesChoice::diagonal || choice == RulesChoice::windoku) {
        return {choice == RulesChoice::diagonal ? Rules::diagonal : Rules::windoku};
    }
    const page::PageOdds& odds = reading.whole;
    if (choice != RulesChoice::classic &&
        std::max(odds.diagonals, odds.windows) > kThresholds.layouts.markedRule) {
        return {odds.windows > odds.diagonals ? Rules::windoku : Rules::diagonal, Rules::classic};
    }
    return {Rules::classic};
}

/// Whether a layout that the user stated still fits: another page may have taken the corrected one's place.
bool fitsThePage(const puzzle::Layout& layout, const page::Reading& reading) {
    const auto agreeing = std::ranges::count_if(layout.cages(), [&](const puzzle::Cage& cage) {
        const auto costs = reading.cages ? reading.cages->sums[cage.cells.front()] : std::nullopt;
        return costs && (*costs)[cage.sum] == 0;
    });
    return (layout.lowestNumber() == 0) == (reading.alphabet == digits::Alphabet::fromZero) &&
           2 * agreeing >= std::ssize(layout.cages());
}

/// Uses the prebuilt layout for a classic, diagonal or samurai plan.
puzzle::Layout layoutOf(const puzzle::LayoutPlan& plan) {
    if (plan == puzzle::LayoutPlan{.rules = Rules::diagonal}) {
        return puzzle::Layout::diagonal();
    }
    return plan == puzzle::LayoutPlan() || plan.rules == Rules::samurai ? puzzle::usualLayout(plan.side)
                                                                        : puzzle::makeLayout(plan);
}

} // namespace

std::vector<LayoutReadings> layoutsToTry(const page::Reading& reading, RulesChoice choice) {
    if (reading.statedLayout) {
        return std::vector(fitsThePage(*reading.statedLayout, reading) ? 1 : 0,
                           LayoutReadings{{{*reading.statedLayout}}});
    }
    PlanReadings read = readPlans(reading, choice);
    std::ranges::stable_sort(read.plans, {}, &WeighedPlan::cost);
    std::vector<LayoutReadings> all;
    for (const Rules rules : rulesToTry(reading, choice)) {
        LayoutReadings readings{{}, read.horizon};
        for (auto [plan, cost] : read.plans) {
            plan.rules = plan.rules == Rules::samurai ? plan.rules : rules;
            plan.countsFromZero = reading.alphabet == digits::Alphabet::fromZero;
            if (!puzzle::findFault(plan)) {
                readings.layouts.push_back({layoutOf(plan), cost});
            }
        }
        if (!readings.layouts.empty()) {
            // Readings under the marked rule stay in the list, as rivals of the readings without it.
            if (!all.empty()) {
                std::ranges::copy(all.back().layouts, std::back_inserter(readings.layouts));
            }
            all.push_back(std::move(readings));
        }
    }
    return all;
}

puzzle::Layout roughLayout(const page::Reading& reading) {
    if (reading.side() == puzzle::kLargestSide) {
        return puzzle::usualLayout(reading.side());
    }
    puzzle::LayoutPlan plan{.side = reading.side(),
                            .countsFromZero = reading.alphabet == digits::Alphabet::fromZero};
    plan.regions = puzzle::findFault(plan) ? puzzle::boxLetters(plan.side, 1) : "";
    plan.cages = reading.cages ? likeliestCages(*reading.cages) : plan.cages;
    return layoutOf(plan);
}

bool showsCagesOrPieces(const page::Reading& reading) {
    return reading.cages || showsPieces(reading);
}

} // namespace sudokucam::verdict

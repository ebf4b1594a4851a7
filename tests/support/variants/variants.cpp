#include "variants/variants.h"

#include "puzzle/layout_plan.h"
#include "puzzle/random.h"
#include "solve/generator.h"

#include <climits>

namespace sudokucam::variants {
namespace {

using puzzle::Board;
using puzzle::Rules;

/// Two cells with the same digit can trade regions, and the solution still holds.
std::string jumbled(std::string regions, const Board& solution, puzzle::Random& random) {
    for (int tries = 0; tries < solution.size(); ++tries) {
        const int a = random.below(solution.size());
        const int b = random.below(solution.size());
        if (solution.begin()[a] == solution.begin()[b]) {
            std::swap(regions[a], regions[b]);
        }
    }
    return regions;
}

std::vector<puzzle::LayoutPlan::CagePlan> randomCages(const Board& solution, puzzle::Random& random) {
    const int side = solution.side();
    std::vector<puzzle::LayoutPlan::CagePlan> cages;
    std::vector<bool> isTaken(solution.size());
    for (int start = 0; start < solution.size(); ++start) {
        puzzle::LayoutPlan::CagePlan cage;
        std::vector<bool> holds(side + 1);
        for (int cell = start, room = 2 + random.below(3);
             room > 0 && cell < solution.size() && !isTaken[cell] && !holds[solution.begin()[cell].value()];
             cell += random.below(2) == 0 ? 1 : side, --room) {
            isTaken[cell] = true;
            holds[solution.begin()[cell].value()] = true;
            cage.sum += solution.begin()[cell].value();
            cage.cells.push_back(cell);
        }
        if (!cage.cells.empty() && random.below(12) != 0) {
            cages.push_back(cage);
        }
    }
    return cages;
}

} // namespace

Sample randomSample(const Kind& kind, int seed) {
    puzzle::Random random(seed);
    const bool isBuiltOnClassic = kind.rules == Rules::jigsaw || kind.rules == Rules::killer;
    puzzle::LayoutPlan plan{kind.side, isBuiltOnClassic ? Rules::classic : kind.rules};
    const Board solution = solve::generatePuzzle(seed, makeLayout(plan), INT_MAX).solution;
    if (kind.rules == Rules::jigsaw) {
        plan.regions = jumbled(regionLetters(makeLayout(plan)).value(), solution, random);
    } else if (kind.rules == Rules::killer) {
        plan.cages = randomCages(solution, random);
    }
    Board clues(kind.side);
    while (countDigits(clues) < kind.clueCount) {
        const int cell = random.below(clues.size());
        clues.begin()[cell] = solution.begin()[cell];
    }
    return {makeLayout(plan), clues, solution};
}

} // namespace sudokucam::variants

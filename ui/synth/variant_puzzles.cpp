#include "synth/variant_puzzles.h"

#include "puzzle/edges.h"
#include "solve/solver.h"

namespace sudokucam::synth {
namespace {

using puzzle::Board;
using puzzle::Cell;
using puzzle::Edge;
using puzzle::Rules;

bool areConnected(const std::string& regions, int side) {
    puzzle::CellGroups groups(side);
    for (const Edge& edge : puzzle::edgesOfSquare(side)) {
        if (regions[edge.from.number(side)] == regions[edge.to.number(side)]) {
            groups.join(edge);
        }
    }
    return std::ranges::all_of(puzzle::cellsOfSquare(side),
                               [&](Cell cell) { return groups.sizeOf(cell) == side; });
}

/// Repeatedly swaps a cell between two neighbouring regions, keeping every region connected.
std::string jumbled(std::string regions, int side, RandomSource& random) {
    const std::vector<Edge> edges = puzzle::edgesOfSquare(side);
    for (int trades = 0; trades < 3 * side;) {
        const Edge& there = edges[random.below(edges.size())];
        const Edge& back = edges[random.below(edges.size())];
        std::string traded = regions;
        const auto at = [&](Cell cell) -> char& { return traded[cell.number(side)]; };
        if (at(there.from) != at(there.to) &&
            std::minmax(at(there.from), at(there.to)) == std::minmax(at(back.from), at(back.to))) {
            std::swap(at(there.from), at(at(back.to) == at(there.to) ? back.to : back.from));
            if (areConnected(traded, side)) {
                regions = traded;
                ++trades;
            }
        }
    }
    return regions;
}

/// A random solution of the layout. Nothing if the solver finds none within its budget.
std::optional<Board> anySolution(const puzzle::Layout& layout, RandomSource& random) {
    Board start(layout.side());
    for (int value = 1; value <= layout.digitCount(); ++value) {
        start[layout.cells()[random.below(layout.cells().size())]] = puzzle::Digit(value);
    }
    const solve::SolveResult result = solve::solve(start, layout, solve::Effort::live);
    return result.outcome == solve::Outcome::multiple ? std::optional(result.solution) : std::nullopt;
}

/// Reveals about `share` of the solution, and then more cells until the solution is unique.
Board enoughClues(const puzzle::Layout& layout, const Board& solution, float share, RandomSource& random) {
    Board clues(layout.side());
    for (const Cell cell : layout.cells()) {
        clues[cell] = random.chance(share) ? solution[cell] : puzzle::Digit();
    }
    for (;;) {
        const solve::SolveResult result = solve::solve(clues, layout, solve::Effort::live);
        if (result.outcome == solve::Outcome::unique) {
            return clues;
        }
        std::vector<Cell> open = layout.cells();
        std::erase_if(open, [&](Cell cell) {
            return result.secondSolution && (*result.secondSolution)[cell] == result.solution[cell];
        });
        const Cell cell = open[random.below(open.size())];
        clues[cell] = solution[cell];
    }
}

} // namespace

std::string randomPieces(int side, RandomSource& random) {
    const bool hasBoxes = !puzzle::findFault({side});
    return jumbled(hasBoxes ? puzzle::regionLetters(puzzle::usualLayout(side)).value()
                            : puzzle::boxLetters(side, 1),
                   side, random);
}

std::vector<puzzle::LayoutPlan::CagePlan> randomCages(const Board& solution, RandomSource& random) {
    const int side = solution.side();
    const std::vector<Edge> edges = puzzle::edgesOfSquare(side);
    const int largest = 3 + random.below(3);
    puzzle::CellGroups groups(side);
    puzzle::Candidates held(side);
    std::ranges::transform(solution, held.begin(),
                           [](puzzle::Digit digit) { return puzzle::DigitSet(digit); });
    for (std::size_t tries = 0; tries < 2 * edges.size(); ++tries) {
        const Edge& edge = edges[random.below(edges.size())];
        const puzzle::DigitSet both = held[groups.leaderOf(edge.from)] | held[groups.leaderOf(edge.to)];
        const int size = groups.sizeOf(edge.from) + groups.sizeOf(edge.to);
        if (both.size() == size && size <= largest &&
            (groups.sizeOf(edge.from) == 1 || groups.sizeOf(edge.to) == 1 || random.chance(0.1F))) {
            groups.join(edge);
            held[groups.leaderOf(edge.from)] = both;
        }
    }
    std::vector<puzzle::LayoutPlan::CagePlan> cages(solution.size());
    for (const Cell cell : solution.cells()) {
        puzzle::LayoutPlan::CagePlan& cage = cages[groups.leaderOf(cell).number(side)];
        cage.sum += solution[cell].value();
        cage.cells.push_back(cell.number(side));
    }
    std::erase_if(cages, [](const auto& cage) { return cage.cells.empty(); });
    return cages;
}

VariantPuzzle randomVariant(Rules rules, int side, RandomSource& random) {
    puzzle::LayoutPlan usual{side, rules == Rules::killer || rules == Rules::jigsaw ? Rules::classic : rules};
    usual.countsFromZero = side == puzzle::kMostDigits && random.chance(0.35F);
    if (puzzle::findFault(usual)) { // no boxes fit
        usual.regions = puzzle::boxLetters(side, 1);
    } else if (rules != Rules::samurai && random.chance(0.3F)) {
        usual.regions = puzzle::boxLetters(
            side, puzzle::makeLayout(usual).houseOf({}, puzzle::House::Kind::box)->cells.back().column() + 1);
    }
    for (;;) {
        puzzle::LayoutPlan plan = usual;
        if (rules == Rules::jigsaw) {
            plan.regions = jumbled(puzzle::regionLetters(puzzle::makeLayout(plan)).value(), side, random);
        }
        if (const std::optional<Board> solution = anySolution(puzzle::makeLayout(plan), random)) {
            plan.cages = rules == Rules::killer ? randomCages(*solution, random) : plan.cages;
            const puzzle::Layout layout = puzzle::makeLayout(plan);
            const float killersShare = random.chance(0.7F) ? 0 : random.skewedUpTo(0.4F);
            const float share = layout.digitCount() > puzzle::kClassicSide ? 0.42F : 0.27F;
            return {layout,
                    {enoughClues(layout, *solution, rules == Rules::killer ? killersShare : share, random),
                     *solution}};
        }
    }
}

} // namespace sudokucam::synth

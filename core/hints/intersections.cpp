#include "hints/families.h"

namespace sudokucam::hints {
namespace {

using puzzle::Digit;
using puzzle::DigitSet;

constexpr int kMostOuterCells = 4; // in one house

/// The cells of a Sue de Coq in one house, outside its core: the intersection of the line and the region.
struct OuterCells {
    CellSet cells;
    DigitSet digits;
    int surplus = 0; ///< The number of cells, minus the number of their digits that the core lacks.
};

std::vector<OuterCells> outerCellsIn(const CandidateGrid& grid, int house, const CellSet& core) {
    const Cells others = ((grid.cellsOf(house) & grid.openCells()) - core).list();
    std::vector<OuterCells> all;
    for (int size = 1; size <= kMostOuterCells && size < std::ssize(others); ++size) {
        forEachCombination(others, size, [&](const Cells& chosen) {
            const CellSet cells(chosen);
            const DigitSet digits = grid.candidatesIn(cells);
            if (const int surplus = size - (digits - grid.candidatesIn(core)).size(); surplus > 0) {
                all.push_back({cells, digits, surplus});
            }
        });
    }
    return all;
}

/// In the step, `cells` are the core and then the outer cells in the line, and `otherCells` the outer cells
/// in the region. `digits` are locked in the line, and `otherDigits` in the region.
void findSueDeCoqAround(const CandidateGrid& grid, Findings& findings, const CellSet& core, int line,
                        int region) {
    const DigitSet shared = grid.candidatesIn(core);
    const int spare = shared.size() - core.size();
    if (spare < 2) {
        return;
    }
    const std::vector<OuterCells> inRegion = outerCellsIn(grid, region, core);
    for (const OuterCells& first : outerCellsIn(grid, line, core)) {
        for (const OuterCells& second : inRegion) {
            if (first.surplus + second.surplus != spare || first.cells.meets(second.cells) ||
                !(first.digits & second.digits & shared).isEmpty()) {
                continue;
            }
            const CellSet pattern = core | first.cells | second.cells;
            Step step{.rating = findings.baseRatingPlus(pattern.size() - 4),
                      .cells = core.list(),
                      .otherCells = second.cells.list(),
                      .digits = first.digits | (shared - second.digits),
                      .otherDigits = second.digits | (shared - first.digits),
                      .houses = {line},
                      .covers = {region}};
            std::ranges::copy(first.cells.list(), std::back_inserter(step.cells));
            step.struck = grid.candidatesAmong(grid.cellsOf(line) - pattern, step.digits) |
                          grid.candidatesAmong(grid.cellsOf(region) - pattern, step.otherDigits);
            findings.add(std::move(step));
        }
    }
}

} // namespace

void findLockedCandidates(const CandidateGrid& grid, Findings& findings) {
    for (const int house : grid.houses()) {
        for (const Digit digit : grid.digits()) {
            const CellSet places = grid.placesOf(digit, house);
            for (const int other : places.isEmpty() ? std::vector<int>() : grid.housesHolding(places)) {
                if (const CellSet targets = grid.placesOf(digit, other) - places; !targets.isEmpty()) {
                    findings.addStriking(
                        targets, DigitSet(digit),
                        {.rating = findings.baseRatingPlus(grid.house(house).isRegion() ? 0 : 2),
                         .cells = places.list(),
                         .digits = DigitSet(digit),
                         .houses = {house},
                         .covers = {other}});
                }
            }
        }
    }
}

void findSueDeCoq(const CandidateGrid& grid, Findings& findings) {
    for (const int region : grid.houses()) {
        for (const int line : grid.houses()) {
            if (!grid.house(region).isRegion() || !grid.isLine(line)) {
                continue;
            }
            const Cells common = (grid.cellsOf(region) & grid.cellsOf(line) & grid.openCells()).list();
            for (const int size : {2, 3}) {
                forEachCombination(common, size, [&](const Cells& core) {
                    findSueDeCoqAround(grid, findings, CellSet(core), line, region);
                });
            }
        }
    }
}

} // namespace sudokucam::hints

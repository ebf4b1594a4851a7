#include "verdict/fullness.h"

#include "puzzle/layout_plan.h"
#include "verdict/thresholds.h"

namespace sudokucam::verdict {
namespace {

bool holdsNotes(const page::Reading& reading) {
    return std::ranges::any_of(reading.odds, [](const std::optional<page::CellOdds>& odds) {
        return odds && odds->oddsOf({page::Kind::notes}) > page::kThresholds.network.sure;
    });
}

} // namespace

bool isPrintedInFull(const page::Reading& reading) {
    const puzzle::Layout layout = puzzle::usualLayout(reading.side());
    int inView = 0;
    int bare = 0;
    bool isUnobscured = true;
    for (const puzzle::Cell cell : layout.cells()) {
        inView += static_cast<int>(reading.isClear[cell] || reading.evidence[cell]);
        bare += static_cast<int>(reading.holds(cell, page::Kind::empty));
        const std::optional<page::CellOdds>& odds = reading.odds[cell];
        isUnobscured &= reading.isClear[cell] && odds &&
                        (odds->likeliest() == page::Kind::clue ||
                         odds->oddsOf({page::Kind::empty}) > page::kThresholds.network.sure);
    }
    // If nothing is obscured, even one empty cell makes the grid a puzzle.
    const int printed = reading.count(page::Kind::clue);
    return printed >= kThresholds.fullness.fewestCells * static_cast<double>(layout.cells().size()) &&
           printed >= kThresholds.fullness.printedShare * inView && !(isUnobscured && bare > 0) &&
           !holdsNotes(reading);
}

puzzle::Board surelyReadDigits(const page::Reading& reading) {
    puzzle::Board sure(reading.side());
    for (const puzzle::Cell cell : sure.cells()) {
        const std::optional<page::CellOdds>& odds = reading.odds[cell];
        if (odds && std::min(odds->oddsOf({page::Kind::clue, page::Kind::entry}), digits::lead(odds->costs)) >
                        kThresholds.check.contradiction) {
            sure[cell] = puzzle::Digit(digits::likeliestDigit(odds->costs));
        }
    }
    return sure;
}

} // namespace sudokucam::verdict

#include "scan/obstacle.h"

#include "scan/thresholds.h"
#include "verdict/thresholds.h"

#include <algorithm>

namespace sudokucam::scan {
namespace {

using verdict::Status;

bool isPartlyHidden(const page::Inspection& inspection) {
    return inspection.reading.isPartOfSamurai ||
           std::ranges::any_of(inspection.reading.odds.cells(), [&](puzzle::Cell cell) {
               return !inspection.reading.evidence[cell] &&
                      inspection.view.visibility[cell] >= page::Visibility::hidden;
           });
}

Obstacle obstacleInPicture(const page::Inspection& inspection) {
    const page::Reading& reading = inspection.reading;
    const auto unsure = std::ranges::count_if(reading.cellsHolding(page::Kind::clue), [&](puzzle::Cell cell) {
        return digits::lead(reading.odds[cell].value().costs) < verdict::kThresholds.rivals.margin;
    });
    // If the print is illegible, missing lines are no sign of a cover.
    const bool isIllegiblePrint =
        !reading.cages && !reading.hasWrittenClues() && 3 * unsure > reading.count(page::Kind::clue);
    if (!isIllegiblePrint && isPartlyHidden(inspection)) {
        return Obstacle::partlyHidden;
    }
    if (inspection.mesh.cellSize() < (inspection.reading.cages ? 2.F : 1.F) * kThresholds.advice.smallCell) {
        return Obstacle::tooSmall;
    }
    if (inspection.isDim() && !reading.isDigital) {
        return Obstacle::tooDark;
    }
    const bool isIllegible = isIllegiblePrint || (!reading.cages && !reading.hasDigitsToJudge());
    return reading.isBlurred() || isIllegible ? Obstacle::blurred : Obstacle::none;
}

} // namespace

Obstacle findObstacle(const page::Inspection& inspection, const verdict::Verdict& verdict) {
    switch (verdict.status) {
    case Status::solved:
        return Obstacle::none;
    case Status::multiple:
        return Obstacle::severalSolutions;
    case Status::unsolvable:
        return verdict.clash ? Obstacle::cluesClash : Obstacle::noSolution;
    case Status::complete:
        return Obstacle::filledIn;
    case Status::uncertain:
        break;
    }
    if (inspection.reading.whole.foreignSymbols > 0) {
        return Obstacle::unknownSymbols;
    }
    if (verdict.hasUnknownRule) {
        return Obstacle::unknownRule;
    }
    if (const Obstacle obstacle = obstacleInPicture(inspection); obstacle != Obstacle::none) {
        return obstacle;
    }
    if (!verdict.isLayoutRead) {
        return Obstacle::unclearDigits;
    }
    // On a screenshot, a cell that cannot be read is not hidden.
    if (!inspection.reading.isDigital &&
        !std::ranges::all_of(inspection.reading.evidence,
                             [](const auto& cell) { return cell.has_value(); })) {
        return Obstacle::partlyHidden;
    }
    return verdict.clash ? Obstacle::cluesClash : Obstacle::unclearDigits;
}

} // namespace sudokucam::scan

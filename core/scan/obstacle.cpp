#include "scan/obstacle.h"

#include "mesh/statistics.h"
#include "scan/thresholds.h"

#include <algorithm>

namespace sudokucam::scan {
namespace {

using verdict::Status;

/// Other scripts' numerals and letters read as doubtful digits, or as digits that clash.
bool hasUnknownSymbols(const page::Reading& reading, const verdict::Verdict& verdict) {
    puzzle::Board guesses(verdict.layout.side());
    std::ranges::transform(verdict.cells, guesses.begin(), &verdict::CellReading::digit);
    const puzzle::PerCell<bool> clashing = puzzle::clashingCells(guesses, verdict.layout);
    int symbols = 0;
    int strange = 0;
    for (const puzzle::Cell cell : guesses.cells()) {
        if (reading.holds(cell, page::Kind::clue)) {
            ++symbols;
            strange += static_cast<int>(clashing[cell] || verdict.cells[cell].doubtful);
        }
    }
    return reading.hasDigitsToJudge() && strange > kThresholds.advice.strangeShare * symbols;
}

/// An app's dark theme is not: its digits are bright.
bool isDim(const page::Inspection& inspection) {
    std::vector<float> papers;
    std::vector<float> inks{0};
    for (const puzzle::Cell cell : inspection.view.paper.cells()) {
        papers.push_back(inspection.view.paper[cell][1]);
        if (inspection.reading.holds(cell, page::Kind::clue)) {
            inks.push_back(inspection.view.ink[cell][1]);
        }
    }
    return std::max(mesh::median(papers), mesh::median(inks)) < kThresholds.advice.dimPaper;
}

Obstacle obstacleInPicture(const mesh::Mesh& mesh, const page::Inspection& inspection) {
    if (inspection.view.hasHiddenCell() || inspection.reading.isPartOfSamurai) {
        return Obstacle::partlyHidden;
    }
    if (mesh.cellSize() <
        (inspection.reading.cages ? kThresholds.advice.smallCagedCell : kThresholds.advice.smallCell)) {
        return Obstacle::tooSmall;
    }
    if (isDim(inspection)) {
        return Obstacle::tooDark;
    }
    const bool isIllegible = !inspection.reading.cages && !inspection.reading.hasDigitsToJudge();
    return inspection.reading.isBlurred() || inspection.isSmeared() || isIllegible ? Obstacle::blurred
                                                                                   : Obstacle::none;
}

} // namespace

Obstacle findObstacle(const mesh::Mesh& mesh, const page::Inspection& inspection,
                      const verdict::Verdict& verdict) {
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
    const Obstacle obstacle = obstacleInPicture(mesh, inspection);
    // In the dark, noise passes for shading. From afar, so do the cages of a killer without clues.
    const bool mayBeAKiller = obstacle == Obstacle::tooSmall && !inspection.reading.hasDigitsToJudge();
    if (verdict.hasUnknownRule && obstacle != Obstacle::tooDark && !mayBeAKiller) {
        return Obstacle::unknownRule;
    }
    if (obstacle != Obstacle::none) {
        return obstacle;
    }
    if (!verdict.isLayoutRead) {
        return Obstacle::unclearDigits;
    }
    if (hasUnknownSymbols(inspection.reading, verdict)) {
        return Obstacle::unknownSymbols;
    }
    if (!std::ranges::all_of(inspection.reading.evidence,
                             [](const auto& cell) { return cell.has_value(); })) {
        return Obstacle::partlyHidden;
    }
    return verdict.clash ? Obstacle::cluesClash : Obstacle::unclearDigits;
}

} // namespace sudokucam::scan

#include "scan/decision.h"

#include "page/rule_marks.h"
#include "scan/thresholds.h"
#include "verdict/rivals.h"

#include <algorithm>

namespace sudokucam::scan {
namespace {

constexpr auto kPlausible = kThresholds.plausibility;

/// Text and patterns also read as digits, but as digits that clash.
bool hasPlausibleClues(const page::Reading& reading, const puzzle::Layout& layout) {
    const puzzle::Board clues = verdict::likeliestClues(reading.evidence);
    const puzzle::PerCell<bool> clashing = puzzle::clashingCells(clues, layout);
    const int count = puzzle::countDigits(clues);
    return count * puzzle::kClassicCellCount >= kPlausible.fewestClues * std::ssize(layout.cells()) &&
           std::count(clashing.begin(), clashing.end(), true) < kPlausible.mostClashing * count;
}

/// For clues that leave several solutions.
bool isRuleToBlame(const page::Inspection& inspection, const mesh::Mesh& mesh, const ScanJob& job) {
    // A cover or blur explains the missing clues well enough.
    const page::Reading& reading = inspection.reading;
    const bool isInFullView = std::ranges::count(inspection.view.visibility, page::Visibility::veiled) <
                                  kThresholds.advice.fewestVeiled &&
                              !inspection.view.hasHiddenCell() && reading.count(page::Kind::damaged) == 0 &&
                              !reading.isBlurred();
    return isInFullView && page::showsUnknownRule(inspection, job.pyramid, mesh);
}

} // namespace

verdict::Verdict decideOn(page::Inspection& inspection, const mesh::Mesh& mesh, const ScanJob& job,
                          solve::RationedSolver& solver) {
    page::Reading& reading = inspection.reading;
    verdict::Verdict verdict = verdict::decide(reading, job.request.options.rules, solver);
    const bool isSettled = verdict.status != verdict::Status::uncertain && !verdict.isAmbiguous;
    if (isSettled || !verdict.questions.empty() || reading.side() != puzzle::kClassicSide) {
        return verdict;
    }
    const bool isCrossed = !reading.cages && page::hasMarksAcrossLines(inspection);
    if (!isCrossed && !(verdict.isAmbiguous && isRuleToBlame(inspection, mesh, job))) {
        return verdict;
    }
    reading.showsUnknownRule = true;
    verdict = verdict::decide(reading, job.request.options.rules, solver);
    // With sums, the marks are a killer's cages that could not be made out.
    verdict.hasUnknownRule = verdict.status == verdict::Status::uncertain &&
                             (verdict.hasUnknownRule || isCrossed) &&
                             (reading.cages || !page::showsSums(inspection.view, job.pyramid, mesh));
    verdict.suggestsDiagonals &= verdict.hasUnknownRule;
    return verdict;
}

bool looksLikePuzzle(const mesh::Ruling& ruling, const page::Reading& reading,
                     const verdict::Verdict& verdict) {
    if (verdict::showsCagesOrPieces(reading)) {
        return true;
    }
    if (reading.side() != puzzle::kClassicSide) {
        return verdict.isLayoutRead && hasPlausibleClues(reading, verdict.layout);
    }
    const bool hasBoxes = ruling.boxEmphasis() > kPlausible.boxEmphasis;
    const bool isWhole = ruling.shareInView() > kPlausible.wholeInView;
    const bool hasThickLines = ruling.thickShare() > kPlausible.wellRuled;
    const bool hasAllLines = hasThickLines && ruling.thinShare() > kPlausible.wellRuled;
    if (!hasBoxes) {
        return isWhole && hasAllLines && hasPlausibleClues(reading, puzzle::Layout::classic());
    }
    const bool isSmeared = reading.isBlurred() && reading.legibleDigits >= kPlausible.fewestClues;
    return (hasAllLines && (isWhole || reading.legibleDigits >= kPlausible.fewestCluesInPart)) ||
           (hasThickLines && isSmeared) || hasPlausibleClues(reading, puzzle::Layout::classic());
}

} // namespace sudokucam::scan

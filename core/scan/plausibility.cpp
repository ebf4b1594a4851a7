#include "scan/plausibility.h"

#include "scan/thresholds.h"
#include "verdict/rivals.h"
#include "verdict/thresholds.h"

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
           std::count(clashing.begin(), clashing.end(), true) <
               verdict::kThresholds.page.misprintedShare * count;
}

} // namespace

bool looksLikePuzzle(const mesh::Ruling& ruling, const page::Reading& reading,
                     const verdict::Verdict& verdict) {
    if (verdict::showsCagesOrPieces(reading)) {
        return true;
    }
    if (reading.side() != puzzle::kClassicSide) {
        return verdict.isLayoutRead && hasPlausibleClues(reading, verdict.layout);
    }
    const bool hasBoxes = ruling.boxEmphasis() > kPlausible.boxEmphasis;
    const bool isWhole = ruling.shareInView() > kPlausible.wellRuled;
    const bool hasThickLines = ruling.thickShare() > kPlausible.wellRuled;
    const bool hasAllLines = hasThickLines && ruling.thinShare() > kPlausible.wellRuled;
    if (!hasBoxes) {
        return isWhole && hasAllLines && hasPlausibleClues(reading, puzzle::Layout::classic());
    }
    const bool isSmeared = reading.isBlurred() && reading.count(page::Kind::clue) >= kPlausible.fewestClues;
    return (hasAllLines && (isWhole || reading.hasDigitsToJudge())) || (hasThickLines && isSmeared) ||
           hasPlausibleClues(reading, puzzle::Layout::classic());
}

} // namespace sudokucam::scan

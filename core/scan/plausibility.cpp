#include "scan/plausibility.h"

#include "verdict/rivals.h"

#include <algorithm>

namespace sudokucam::scan {
namespace {

constexpr float kBoxEmphasis = 1.15F;
constexpr float kWholeInView = 0.9F;
constexpr float kWellRuled = 0.8F; // share of the edges present
constexpr int kFewestCluesInPart = 6;
constexpr int kFewestClues = 14;       // of the 17 or more in a puzzle
constexpr float kMostClashing = 0.35F; // share of the clues

/// Text and patterns also read as digits, but as digits that clash.
bool hasPlausibleClues(const page::Reading& reading, const puzzle::Layout& layout) {
    const puzzle::Board clues = verdict::likeliestClues(reading.evidence);
    const puzzle::PerCell<bool> clashing = puzzle::clashingCells(clues, layout);
    const int count = puzzle::countDigits(clues);
    return count * puzzle::kClassicCellCount >= kFewestClues * std::ssize(layout.cells()) &&
           std::count(clashing.begin(), clashing.end(), true) < kMostClashing * count;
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
    const bool hasBoxes = ruling.boxEmphasis() > kBoxEmphasis;
    const bool isWhole = ruling.shareInView() > kWholeInView;
    const bool hasThickLines = ruling.thickShare() > kWellRuled;
    const bool hasAllLines = hasThickLines && ruling.thinShare() > kWellRuled;
    if (!hasBoxes) {
        return isWhole && hasAllLines && hasPlausibleClues(reading, puzzle::Layout::classic());
    }
    const bool isSmeared = reading.isBlurred() && reading.legibleDigits >= kFewestClues;
    return (hasAllLines && (isWhole || reading.legibleDigits >= kFewestCluesInPart)) ||
           (hasThickLines && isSmeared) || hasPlausibleClues(reading, puzzle::Layout::classic());
}

} // namespace sudokucam::scan

#include "mesh/ruling_check.h"

#include "mesh/thresholds.h"

#include <algorithm>

namespace sudokucam::mesh {
namespace {

bool continuesInto(const Ruling& ruling, Axis axis, int margin) {
    return ruling.bandShare(axis, margin) >= kThresholds.sudoku.continuingShare;
}

bool isBandMissing(const Ruling& ruling, Axis axis, int band) {
    const float share = ruling.bandShare(axis, band);
    return share >= 0 && share < kThresholds.sudoku.leastBandShare;
}

int countContinuingSides(const Ruling& ruling) {
    int sides = 0;
    for (const Axis axis : kAxes) {
        sides += static_cast<int>(continuesInto(ruling, axis, -1)) +
                 static_cast<int>(continuesInto(ruling, axis, ruling.cells()));
    }
    return sides;
}

int countMissingBands(const Ruling& ruling) {
    int missing = 0;
    for (const Axis axis : kAxes) {
        for (int band = 0; band < ruling.cells(); ++band) {
            missing += static_cast<int>(isBandMissing(ruling, axis, band));
        }
    }
    return missing;
}

bool hasMisplacedThickLines(const Ruling& ruling, Axis axis) {
    float misplaced = 0;
    for (int phase = 1; phase < thickStep(ruling.cells()); ++phase) {
        misplaced = std::max(misplaced, ruling.emphasis(axis, phase));
    }
    return misplaced > kThresholds.sudoku.clearEmphasis && misplaced > ruling.emphasis(axis, 0);
}

int slipAlong(const Ruling& ruling, Axis axis) {
    const int forward =
        static_cast<int>(continuesInto(ruling, axis, ruling.cells()) || isBandMissing(ruling, axis, 0));
    const int back =
        static_cast<int>(continuesInto(ruling, axis, -1) || isBandMissing(ruling, axis, ruling.cells() - 1));
    return forward - back;
}

} // namespace

bool hasEveryBand(const Ruling& ruling) {
    return ruling.thickShare() >= kThresholds.sudoku.leastThickShare && countMissingBands(ruling) == 0 &&
           !hasMisplacedThickLines(ruling, Axis::x) && !hasMisplacedThickLines(ruling, Axis::y);
}

bool isSudoku(const Ruling& ruling) {
    if (ruling.shareInView() < kThresholds.sudoku.leastShareInView || !hasEveryBand(ruling)) {
        return false;
    }
    // A neighbouring grid or a heading may touch one side; a larger grid continues on two or more.
    const bool hasBoxes = thickStep(ruling.cells()) > 1 && ruling.boxEmphasis() > 1;
    return countContinuingSides(ruling) <= (hasBoxes ? 1 : 0);
}

float gridQuality(const Ruling& ruling) {
    float quality = kThresholds.quality.thickLinesWorth * ruling.thickShare() +
                    kThresholds.quality.thinLinesWorth * ruling.thinShare();
    quality -= kThresholds.quality.badSideCost *
               static_cast<float>(countContinuingSides(ruling) + countMissingBands(ruling));
    for (const Axis axis : kAxes) {
        quality -= hasMisplacedThickLines(ruling, axis) ? kThresholds.quality.misplacedCost : 0;
    }
    return quality;
}

cv::Point slipOf(const Ruling& ruling) {
    return {slipAlong(ruling, Axis::y), slipAlong(ruling, Axis::x)};
}

} // namespace sudokucam::mesh

#include "mesh/ruling_check.h"

#include <algorithm>

namespace sudokucam::mesh {
namespace {

constexpr float kLeastThickShare = 0.68F;
constexpr float kLeastBandShare = 0.4F;
constexpr float kContinuing = 0.65F; // share of the lines that go on into a margin
constexpr float kLeastInView = 0.4F;
constexpr float kClearEmphasis = 1.2F;

// The weights of gridQuality.
constexpr float kThickLinesWorth = 0.6F;
constexpr float kThinLinesWorth = 0.4F;
constexpr float kBadSideCost = 0.1F; // a missing band, or lines that go on into a margin
constexpr float kAstrayCost = 0.05F;

bool continuesInto(const Ruling& ruling, Axis axis, int margin) {
    return ruling.bandShare(axis, margin) >= kContinuing;
}

bool isBandMissing(const Ruling& ruling, Axis axis, int band) {
    const float share = ruling.bandShare(axis, band);
    return share >= 0 && share < kLeastBandShare;
}

int countContinuingSides(const Ruling& ruling) {
    int sides = 0;
    for (const Axis axis : kAxes) {
        sides += static_cast<int>(continuesInto(ruling, axis, -1)) +
                 static_cast<int>(continuesInto(ruling, axis, kCells));
    }
    return sides;
}

int countMissingBands(const Ruling& ruling) {
    int missing = 0;
    for (const Axis axis : kAxes) {
        for (int band = 0; band < kCells; ++band) {
            missing += static_cast<int>(isBandMissing(ruling, axis, band));
        }
    }
    return missing;
}

bool hasThickLinesAstray(const Ruling& ruling, Axis axis) {
    const float astray = std::max(ruling.emphasis(axis, 1), ruling.emphasis(axis, 2));
    return astray > kClearEmphasis && astray > ruling.emphasis(axis, 3);
}

int slipAlong(const Ruling& ruling, Axis axis) {
    const int forward =
        static_cast<int>(continuesInto(ruling, axis, kCells) || isBandMissing(ruling, axis, 0));
    const int back =
        static_cast<int>(continuesInto(ruling, axis, -1) || isBandMissing(ruling, axis, kCells - 1));
    return forward - back;
}

} // namespace

bool isSudoku(const Ruling& ruling) {
    if (ruling.thickShare() < kLeastThickShare || ruling.shareInView() < kLeastInView ||
        countMissingBands(ruling) > 0 || hasThickLinesAstray(ruling, Axis::x) ||
        hasThickLinesAstray(ruling, Axis::y)) {
        return false;
    }
    // A neighbour or a heading may touch one side; a larger grid goes on at two or more.
    const bool hasBoxes = ruling.boxEmphasis() > 1;
    return countContinuingSides(ruling) <= (hasBoxes ? 1 : 0);
}

float gridQuality(const Ruling& ruling) {
    float quality = kThickLinesWorth * ruling.thickShare() + kThinLinesWorth * ruling.thinShare();
    quality -= kBadSideCost * static_cast<float>(countContinuingSides(ruling) + countMissingBands(ruling));
    for (const Axis axis : kAxes) {
        quality -= hasThickLinesAstray(ruling, axis) ? kAstrayCost : 0;
    }
    return quality;
}

cv::Point slipOf(const Ruling& ruling) {
    return {slipAlong(ruling, Axis::y), slipAlong(ruling, Axis::x)};
}

} // namespace sudokucam::mesh

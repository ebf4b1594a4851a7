#include "grid/snap.h"

#include <algorithm>
#include <cmath>

namespace sudokucam::grid {
namespace {

constexpr std::array kReaches{0.42F, 0.42F, 0.35F, 0.25F, 0.15F}; // cells, for each round of fitting
constexpr float kHopeless = 0.45F; // share of the thick edges present after one round
constexpr float kLeastThickShare = 0.68F;
constexpr float kLeastBandShare = 0.4F;
constexpr float kContinuing = 0.65F; // share of the lines that go on into a margin
constexpr float kLeastInView = 0.4F;
constexpr float kClearEmphasis = 1.2F;
constexpr int kMostShifts = 4;

std::optional<LocatedGrid> fitToLines(const Pyramid& pyramid, Mesh mesh, Polarity polarity) {
    if (!isSheetLike(mesh)) {
        return std::nullopt;
    }
    Ridges ridges(pyramid, mesh, polarity);
    Ruling ruling;
    for (const float reach : kReaches) {
        const std::vector<Sighting> sightings = ridges.sightLines(reach);
        const std::optional<Mesh> posed = fitPose(mesh, sightings);
        const std::optional<Mesh> bent = posed ? fitBends(*posed, sightings) : std::nullopt;
        if (!bent) {
            return std::nullopt;
        }
        const bool isSettled = cellsApart(*bent, mesh) < Ridges::kTolerance;
        mesh = *bent;
        if (!isSettled) {
            ridges = Ridges(pyramid, mesh, polarity);
        }
        ruling = Ruling(ridges);
        if (ruling.thickShare() < kHopeless) {
            return std::nullopt;
        }
        if (isSettled) {
            break;
        }
    }
    return LocatedGrid{mesh, polarity, ruling};
}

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

/// The whole cells by which the mesh seems to be off, along the lines of `axis`.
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
    const bool hasBoxes = std::min(ruling.emphasis(Axis::x, 3), ruling.emphasis(Axis::y, 3)) > 1;
    return countContinuingSides(ruling) <= (hasBoxes ? 1 : 0);
}

float gridQuality(const Ruling& ruling) {
    float quality = 0.6F * ruling.thickShare() + 0.4F * ruling.thinShare();
    quality -= 0.1F * static_cast<float>(countContinuingSides(ruling) + countMissingBands(ruling));
    for (const Axis axis : kAxes) {
        quality -= hasThickLinesAstray(ruling, axis) ? 0.05F : 0;
    }
    return quality;
}

std::optional<LocatedGrid> snapToGrid(const Pyramid& pyramid, const Mesh& guess, Polarity polarity) {
    std::optional<LocatedGrid> best;
    std::optional<LocatedGrid> current = fitToLines(pyramid, guess, polarity);
    for (int shifts = 0; current; ++shifts) {
        if (isSudoku(current->ruling) &&
            (!best || gridQuality(current->ruling) > gridQuality(best->ruling))) {
            best = current;
        }
        const cv::Point slip(slipAlong(current->ruling, Axis::y), slipAlong(current->ruling, Axis::x));
        if (slip == cv::Point() || shifts == kMostShifts) {
            break;
        }
        const float quality = gridQuality(current->ruling);
        current = fitToLines(pyramid, current->mesh.shifted(slip), polarity);
        if (current && gridQuality(current->ruling) < quality - 0.08F) {
            break;
        }
    }
    return best;
}

} // namespace sudokucam::grid

#include "mesh/snap.h"

#include "mesh/ruling_check.h"
#include "mesh/thresholds.h"

#include <opencv2/core.hpp>

namespace sudokucam::mesh {

std::optional<LocatedGrid> fitToLines(const Pyramid& pyramid, Mesh mesh, Polarity polarity) {
    if (!isSheetLike(mesh)) {
        return std::nullopt;
    }
    Ridges ridges(pyramid, mesh, polarity);
    Ruling ruling;
    for (const float reach : kThresholds.snap.reaches) {
        const std::vector<Observation> observations = ridges.observeLines(reach);
        const std::optional<Mesh> posed = fitPose(mesh, observations);
        const std::optional<Mesh> bent = posed ? fitBends(*posed, observations) : std::nullopt;
        if (!bent) {
            return std::nullopt;
        }
        const bool isSettled = cellsApart(*bent, mesh) < kThresholds.ridges.tolerance;
        mesh = *bent;
        if (!isSettled) {
            ridges = Ridges(pyramid, mesh, polarity);
        }
        ruling = Ruling(ridges);
        if (ruling.thickShare() < kThresholds.snap.leastThickShare) {
            return std::nullopt;
        }
        if (isSettled) {
            break;
        }
    }
    return LocatedGrid{straightened(mesh).value_or(mesh), polarity, ruling};
}

std::optional<LocatedGrid> snapToGrid(const Pyramid& pyramid, const Mesh& guess, Polarity polarity) {
    std::optional<LocatedGrid> best;
    std::optional<LocatedGrid> current = fitToLines(pyramid, guess, polarity);
    for (int shifts = 0; current; ++shifts) {
        if (isSudoku(current->ruling) &&
            (!best || gridQuality(current->ruling) > gridQuality(best->ruling))) {
            best = current;
        }
        const cv::Point slip = slipOf(current->ruling);
        if (slip == cv::Point() || shifts == kThresholds.snap.mostShifts) {
            break;
        }
        const float quality = gridQuality(current->ruling);
        current = fitToLines(pyramid, current->mesh.shifted(slip), polarity);
        if (current && gridQuality(current->ruling) < quality - kThresholds.snap.mostQualityLost) {
            break;
        }
    }
    return best;
}

LocatedGrid preferLightLines(const Pyramid& pyramid, const LocatedGrid& located) {
    if (located.linePolarity != Polarity::darkOnLight ||
        cv::mean(rectify(pyramid, located.mesh, {2, 0}, located.linePolarity))[0] >
            kThresholds.snap.darkBackground) {
        return located;
    }
    const std::optional<LocatedGrid> light = snapToGrid(pyramid, located.mesh, Polarity::lightOnDark);
    return light && gridQuality(light->ruling) > gridQuality(located.ruling) ? *light : located;
}

} // namespace sudokucam::mesh

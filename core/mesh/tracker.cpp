#include "mesh/tracker.h"

#include "mesh/thresholds.h"

namespace sudokucam::mesh {

Mesh extrapolate(const Mesh& before, const Mesh& last) {
    Mesh next = last;
    for (std::size_t index = 0; index < next.crossings().size(); ++index) {
        next.crossings()[index] +=
            (last.crossings()[index] - before.crossings()[index]) * kThresholds.tracking.momentum;
    }
    return isSheetLike(next) ? next : last;
}

std::optional<LocatedGrid> follow(const Pyramid& pyramid, const Mesh& predicted, Polarity polarity) {
    std::optional<Mesh> mesh = predicted;
    Ridges ridges(pyramid, predicted, polarity);
    for (int round = 0; round < kThresholds.tracking.mostWideRounds; ++round) {
        const Mesh start = *mesh;
        mesh = fitPose(start, ridges.observeLines(kThresholds.tracking.wideReach));
        if (!mesh) {
            return std::nullopt;
        }
        const float moved = cellsApart(start, *mesh);
        if (moved > kThresholds.ridges.tolerance) {
            ridges = Ridges(pyramid, *mesh, polarity);
        }
        if (moved < kThresholds.tracking.closeEnough) {
            break;
        }
    }
    const std::vector<Observation> observations = ridges.observeLines(kThresholds.tracking.closeReach);
    mesh = fitPose(*mesh, observations);
    mesh = mesh ? fitBends(*mesh, observations, kThresholds.tracking.bendInertia) : std::nullopt;
    const Ruling ruling(ridges);
    if (!mesh || ruling.thickShare() < kThresholds.tracking.leastThickShare ||
        ruling.shareInView() < kThresholds.tracking.leastShareInView) {
        return std::nullopt;
    }
    return LocatedGrid{*mesh, polarity, ruling};
}

} // namespace sudokucam::mesh

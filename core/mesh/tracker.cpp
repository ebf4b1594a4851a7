#include "mesh/tracker.h"

namespace sudokucam::mesh {
namespace {

constexpr float kMomentum = 0.8F;     // of the last motion; all of it would overshoot a shake
constexpr float kWideReach = 0.42F;   // cells
constexpr float kCloseReach = 0.17F;  // cells
constexpr float kCloseEnough = 0.12F; // cells that a round may move the mesh and be followed by the last
constexpr int kMostWideRounds = 3;
constexpr float kBendInertia = 2.5F;
constexpr float kLeastThickPresent = 0.35F;
constexpr float kLeastShareInView = 0.2F;

} // namespace

Mesh extrapolate(const Mesh& before, const Mesh& last) {
    Mesh next = last;
    for (int index = 0; index < kCrossings; ++index) {
        next.crossings()[index] += (last.crossings()[index] - before.crossings()[index]) * kMomentum;
    }
    return isSheetLike(next) ? next : last;
}

std::optional<LocatedGrid> follow(const Pyramid& pyramid, const Mesh& predicted, Polarity polarity) {
    std::optional<Mesh> mesh = predicted;
    Ridges ridges(pyramid, predicted, polarity);
    for (int round = 0; round < kMostWideRounds; ++round) {
        const Mesh start = *mesh;
        mesh = fitPose(start, ridges.sightLines(kWideReach));
        if (!mesh) {
            return std::nullopt;
        }
        const float moved = cellsApart(start, *mesh);
        if (moved > Ridges::kTolerance) {
            ridges = Ridges(pyramid, *mesh, polarity);
        }
        if (moved < kCloseEnough) {
            break;
        }
    }
    const std::vector<Sighting> sightings = ridges.sightLines(kCloseReach);
    mesh = fitPose(*mesh, sightings);
    mesh = mesh ? fitBends(*mesh, sightings, kBendInertia) : std::nullopt;
    const Ruling ruling(ridges);
    if (!mesh || ruling.thickShare() < kLeastThickPresent || ruling.shareInView() < kLeastShareInView) {
        return std::nullopt;
    }
    return LocatedGrid{*mesh, polarity, ruling};
}

} // namespace sudokucam::mesh

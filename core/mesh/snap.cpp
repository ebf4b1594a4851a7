#include "mesh/snap.h"

#include "mesh/ruling_check.h"

namespace sudokucam::mesh {
namespace {

constexpr std::array kReaches{0.42F, 0.42F, 0.35F, 0.25F, 0.15F}; // cells, for each round of fitting
constexpr float kHopeless = 0.45F; // share of the thick edges present after one round
constexpr int kMostShifts = 4;
constexpr float kMostQualityLost = 0.08F; // by a shift, for another to be tried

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

} // namespace

std::optional<LocatedGrid> snapToGrid(const Pyramid& pyramid, const Mesh& guess, Polarity polarity) {
    std::optional<LocatedGrid> best;
    std::optional<LocatedGrid> current = fitToLines(pyramid, guess, polarity);
    for (int shifts = 0; current; ++shifts) {
        if (isSudoku(current->ruling) &&
            (!best || gridQuality(current->ruling) > gridQuality(best->ruling))) {
            best = current;
        }
        const cv::Point slip = slipOf(current->ruling);
        if (slip == cv::Point() || shifts == kMostShifts) {
            break;
        }
        const float quality = gridQuality(current->ruling);
        current = fitToLines(pyramid, current->mesh.shifted(slip), polarity);
        if (current && gridQuality(current->ruling) < quality - kMostQualityLost) {
            break;
        }
    }
    return best;
}

} // namespace sudokucam::mesh

#include "find/marked_grid.h"

#include "find/thresholds.h"
#include "mesh/mesh_fit.h"
#include "mesh/ruling_check.h"
#include "mesh/snap.h"

namespace sudokucam::find {

std::vector<mesh::LocatedGrid> gridsWithin(const mesh::Pyramid& pyramid, const mesh::Quad& corners) {
    using mesh::Polarity;
    const mesh::Mesh flat = mesh::Mesh::fromCorners(corners);
    if (!mesh::isSheetLike(flat)) {
        return {};
    }
    std::vector<mesh::LocatedGrid> grids;
    // The thick lines of a large grid also form a small grid, so the largest size that fits is taken.
    for (auto size = mesh::kSizes.rbegin(); size != mesh::kSizes.rend() && grids.empty(); ++size) {
        const mesh::Mesh guess = mesh::Mesh::fromCorners(corners, *size);
        for (const Polarity polarity : {Polarity::darkOnLight, Polarity::lightOnDark, Polarity::edges}) {
            const std::optional<mesh::LocatedGrid> fitted = mesh::fitToLines(pyramid, guess, polarity);
            if (fitted && mesh::hasEveryBand(fitted->ruling) &&
                mesh::cellsApart(guess, fitted->mesh) < 0.5F &&
                (*size == mesh::kUsualCells || fitted->ruling.thinShare() > kThresholds.guesses.wellInked)) {
                grids.push_back(*fitted);
            }
        }
    }
    if (grids.empty() || grids.front().mesh.cells() == mesh::kUsualCells) {
        grids.push_back(
            {flat, Polarity::darkOnLight, mesh::Ruling(mesh::Ridges(pyramid, flat, Polarity::darkOnLight))});
    }
    return grids;
}

} // namespace sudokucam::find

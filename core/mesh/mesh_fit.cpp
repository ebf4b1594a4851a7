#include "mesh/mesh_fit.h"

#include "mesh/band_matrix.h"
#include "mesh/homography.h"
#include "mesh/thresholds.h"

#include <opencv2/core.hpp>

#include <algorithm>
#include <cmath>
#include <vector>

namespace sudokucam::mesh {
namespace {

using Field = std::array<double, kCrossings>;
using System = BandMatrix<kCrossings, 2 * kLines>;

float coordinate(cv::Point2f point, Axis axis) {
    return axis == Axis::x ? point.x : point.y;
}

double robustWeight(double residual, float scale) {
    const double ratio = residual * residual / (scale * scale);
    return 1 / ((1 + ratio) * (1 + ratio));
}

/// A mesh as a flat grid, and the mesh again in that grid's coordinates.
struct Flattened {
    cv::Matx33d toPicture;
    cv::Matx33d toFlat;
    Mesh bent;
};

std::optional<Flattened> flatten(const Mesh& mesh) {
    const std::optional<cv::Matx33d> homography = fitHomography(mesh);
    if (!homography) {
        return std::nullopt;
    }
    Flattened flat{*homography, homography->inv(), mesh};
    for (cv::Point2f& crossing : flat.bent.crossings()) {
        crossing = project(flat.toFlat, crossing);
    }
    return flat;
}

std::optional<Mesh> unflatten(Mesh bent, const cv::Matx33d& toPicture) {
    for (cv::Point2f& crossing : bent.crossings()) {
        crossing = project(toPicture, crossing);
    }
    return isSheetLike(bent) ? std::optional(bent) : std::nullopt;
}

/// The thin-plate energy of a field over the crossings.
const System& bendingEnergy() {
    static const System energy = [] {
        System system;
        for (int index = 0; index < kCrossings; ++index) {
            const int row = index / kLines;
            const int column = index % kLines;
            if (column + 2 < kLines) {
                system.addSquare<3>({index, index + 1, index + 2}, {1, -2, 1}, kThresholds.fit.stiffness);
            }
            if (row + 2 < kLines) {
                system.addSquare<3>({index, index + kLines, index + 2 * kLines}, {1, -2, 1},
                                    kThresholds.fit.stiffness);
            }
            if (row < kCells && column < kCells) {
                system.addSquare<4>({index, index + 1, index + kLines, index + kLines + 1}, {1, -1, -1, 1},
                                    2 * kThresholds.fit.stiffness);
            }
            system.addSquare<1>({index}, {1}, kThresholds.fit.anchor);
        }
        return system;
    }();
    return energy;
}

/// A sighting as an equation on the field at the four crossings around it.
struct Constraint {
    std::array<int, 4> crossings{};
    std::array<double, 4> shares{};
    double shift = 0;
    double weight = 0;
};

Constraint constraintOf(const Sighting& sighting, const cv::Matx33d& toFlat) {
    const int column = std::clamp(cvFloor(sighting.onGrid.x), 0, kCells - 1);
    const int row = std::clamp(cvFloor(sighting.onGrid.y), 0, kCells - 1);
    const double x = sighting.onGrid.x - column;
    const double y = sighting.onGrid.y - row;
    const int first = row * kLines + column;
    return {{first, first + 1, first + kLines, first + kLines + 1},
            {(1 - x) * (1 - y), x * (1 - y), (1 - x) * y, x * y},
            coordinate(project(toFlat, sighting.pixel) - sighting.onGrid, sighting.axis),
            sighting.weight};
}

/// Outliers are judged against `earlier`, where there is such a fit.
SUDOKUCAM_FOR_EACH_PROCESSOR Field solveField(const std::vector<Constraint>& constraints,
                                              const Field& present, float inertia, const Field* earlier) {
    System system = bendingEnergy();
    Field right{};
    for (int index = 0; index < kCrossings; ++index) {
        system.addSquare<1>({index}, {1}, inertia);
        right[index] = inertia * present[index];
    }
    for (const Constraint& constraint : constraints) {
        double weight = constraint.weight;
        if (earlier != nullptr) {
            double residual = constraint.shift;
            for (int corner = 0; corner < 4; ++corner) {
                residual -= constraint.shares[corner] * (*earlier)[constraint.crossings[corner]];
            }
            weight *= robustWeight(residual, kThresholds.fit.bendOutlierScale);
        }
        system.addSquare<4>(constraint.crossings, constraint.shares, weight);
        for (int corner = 0; corner < 4; ++corner) {
            right[constraint.crossings[corner]] += weight * constraint.shares[corner] * constraint.shift;
        }
    }
    return system.solveInPlace(right);
}

} // namespace

SUDOKUCAM_FOR_EACH_PROCESSOR std::optional<Mesh> fitPose(const Mesh& mesh,
                                                         std::span<const Sighting> sightings) {
    const std::optional<Flattened> flat = flatten(mesh);
    if (!flat) {
        return std::nullopt;
    }
    // A small homography, linearised, in coordinates that run from -1 to 1 across the grid.
    using Terms = cv::Vec<double, 8>;
    constexpr double kHalf = kCells / 2.;
    std::vector<std::pair<Terms, double>> equations;
    for (const Sighting& sighting : sightings) {
        const cv::Point2f expected = flat->bent.toPicture(sighting.onGrid);
        const double x = expected.x / kHalf - 1;
        const double y = expected.y / kHalf - 1;
        equations.emplace_back(sighting.axis == Axis::x ? Terms(x, y, 1, 0, 0, 0, -x * x, -x * y)
                                                        : Terms(0, 0, 0, x, y, 1, -x * y, -y * y),
                               coordinate(project(flat->toFlat, sighting.pixel) - expected, sighting.axis));
    }
    Terms change;
    for (const float scale : kThresholds.fit.poseOutlierScales) {
        auto normal = cv::Matx<double, 8, 8>::eye() * kThresholds.fit.poseDamping;
        Terms right;
        for (std::size_t index = 0; index < equations.size(); ++index) {
            const auto& [terms, shift] = equations[index];
            const Terms weighted =
                terms * sightings[index].weight * robustWeight(shift - terms.dot(change), scale);
            normal += weighted * terms.t();
            right += weighted * shift;
        }
        change = normal.solve(right, cv::DECOMP_CHOLESKY);
    }
    change /= kHalf;
    const cv::Matx33d fromUnit(kHalf, 0, kHalf, 0, kHalf, kHalf, 0, 0, 1);
    const cv::Matx33d nudge(1 + change[0], change[1], change[2], change[3], 1 + change[4], change[5],
                            change[6], change[7], 1);
    return unflatten(flat->bent, flat->toPicture * fromUnit * nudge * fromUnit.inv());
}

std::optional<Mesh> fitBends(const Mesh& mesh, std::span<const Sighting> sightings, float inertia) {
    std::optional<Flattened> flat = flatten(mesh);
    if (!flat) {
        return std::nullopt;
    }
    for (const Axis axis : kAxes) {
        std::vector<Constraint> constraints;
        for (const Sighting& sighting : sightings) {
            if (sighting.axis == axis) {
                constraints.push_back(constraintOf(sighting, flat->toFlat));
            }
        }
        const auto straight = [axis](int index) { return axis == Axis::x ? index % kLines : index / kLines; };
        Field present{};
        for (int index = 0; index < kCrossings; ++index) {
            present[index] = coordinate(flat->bent.crossings()[index], axis) - straight(index);
        }
        const Field rough = inertia > 0 ? present : solveField(constraints, present, inertia, nullptr);
        const Field field = solveField(constraints, present, inertia, &rough);
        for (int index = 0; index < kCrossings; ++index) {
            cv::Point2f& crossing = flat->bent.crossings()[index];
            (axis == Axis::x ? crossing.x : crossing.y) = static_cast<float>(straight(index) + field[index]);
        }
    }
    return unflatten(flat->bent, flat->toPicture);
}

bool isSheetLike(const Mesh& mesh) {
    const float sign = mesh.isMirrored() ? -1 : 1;
    float smallest = kThresholds.fit.largestCellArea;
    float largest = 0;
    for (int row = 0; row < kCells; ++row) {
        for (int column = 0; column < kCells; ++column) {
            const Quad cell = mesh.cellCorners(row, column);
            for (int corner = 0; corner < 4; ++corner) {
                const cv::Point2f tip = cell[corner];
                const float area =
                    sign *
                    static_cast<float>((cell[(corner + 1) % 4] - tip).cross(cell[(corner + 3) % 4] - tip));
                // Written so that a NaN fails.
                if (!(area >= kThresholds.fit.smallestCellArea && area <= kThresholds.fit.largestCellArea)) {
                    return false;
                }
                smallest = std::min(smallest, area);
                largest = std::max(largest, area);
            }
        }
    }
    return largest <= kThresholds.fit.mostAreaRatio * smallest;
}

} // namespace sudokucam::mesh

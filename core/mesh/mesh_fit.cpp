#include "mesh/mesh_fit.h"

#include "mesh/band_matrix.h"
#include "mesh/homography.h"
#include "mesh/statistics.h"
#include "mesh/thresholds.h"
#include "simd/vector.h"

#include <opencv2/core.hpp>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <utility>
#include <vector>

namespace sudokucam::mesh {
namespace {

using Field = std::vector<double>; // a value for each crossing

float coordinate(cv::Point2f point, Axis axis) {
    return axis == Axis::x ? point.x : point.y;
}

/// The Geman-McClure weight, which falls from 1 towards 0 as the residual exceeds `scale`.
double robustWeight(double residual, float scale) {
    const double ratio = residual * residual / (scale * scale);
    return 1 / ((1 + ratio) * (1 + ratio));
}

/// A mesh split into its best homography and the bends that remain, which are in grid coordinates.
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
BandMatrix bendingEnergy(int cells) {
    constexpr auto kFit = kThresholds.fit;
    const int lines = cells + 1;
    BandMatrix system(lines * lines, 2 * lines);
    for (int index = 0; index < lines * lines; ++index) {
        const int row = index / lines;
        const int column = index % lines;
        if (column + 2 < lines) {
            system.addSquare<3>({index, index + 1, index + 2}, {1, -2, 1}, kFit.stiffness);
        }
        if (row + 2 < lines) {
            system.addSquare<3>({index, index + lines, index + 2 * lines}, {1, -2, 1}, kFit.stiffness);
        }
        if (row < cells && column < cells) {
            system.addSquare<4>({index, index + 1, index + lines, index + lines + 1}, {1, -1, -1, 1},
                                2 * kFit.stiffness);
        }
        system.addSquare<1>({index}, {1}, kFit.anchor);
    }
    return system;
}

/// An observation as a linear equation on the field at the four surrounding crossings.
struct Constraint {
    std::array<int, 4> crossings{};
    std::array<double, 4> shares{};
    double shift = 0;
    double weight = 0;
};

Constraint constraintOf(const Observation& observation, const cv::Matx33d& toFlat, int cells) {
    const int lines = cells + 1;
    const int column = std::clamp(cvFloor(observation.onGrid.x), 0, cells - 1);
    const int row = std::clamp(cvFloor(observation.onGrid.y), 0, cells - 1);
    const double x = observation.onGrid.x - column;
    const double y = observation.onGrid.y - row;
    const int first = row * lines + column;
    return {{first, first + 1, first + lines, first + lines + 1},
            {(1 - x) * (1 - y), x * (1 - y), (1 - x) * y, x * y},
            coordinate(project(toFlat, observation.pixel) - observation.onGrid, observation.axis),
            observation.weight};
}

/// One round of reweighted least squares. If there is an `earlier` fit, outliers from it weigh less.
SUDOKUCAM_FOR_EACH_PROCESSOR Field solveField(BandMatrix system, const std::vector<Constraint>& constraints,
                                              const Field& current, float inertia, const Field* earlier) {
    Field right(current.size());
    for (int index = 0; index < std::ssize(current); ++index) {
        system.addSquare<1>({index}, {1}, inertia);
        right[index] = inertia * current[index];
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
    return system.solveInPlace(std::move(right));
}

} // namespace

SUDOKUCAM_FOR_EACH_PROCESSOR std::optional<Mesh> fitPose(const Mesh& mesh,
                                                         std::span<const Observation> observations) {
    const std::optional<Flattened> flat = flatten(mesh);
    if (!flat) {
        return std::nullopt;
    }
    // A small homography, linearised, in coordinates that run from -1 to 1 across the grid.
    using Terms = cv::Vec<float, 8>;
    using Floats = simd::Vector<float, Terms::channels>;
    const float half = mesh.cells() / 2.F;
    std::vector<std::pair<Terms, float>> equations;
    equations.reserve(observations.size());
    for (const Observation& observation : observations) {
        const cv::Point2f expected = flat->bent.toPicture(observation.onGrid);
        const float x = expected.x / half - 1;
        const float y = expected.y / half - 1;
        equations.emplace_back(
            observation.axis == Axis::x ? Terms(x, y, 1, 0, 0, 0, -x * x, -x * y)
                                        : Terms(0, 0, 0, x, y, 1, -x * y, -y * y),
            coordinate(project(flat->toFlat, observation.pixel) - expected, observation.axis));
    }
    Terms change;
    for (const float scale : kThresholds.fit.poseOutlierScales) {
        std::array<Floats, Terms::channels> rows{};
        Floats right{};
        for (std::size_t index = 0; index < equations.size(); ++index) {
            const auto& [terms, shift] = equations[index];
            Floats weighted;
            std::memcpy(&weighted, terms.val, sizeof weighted);
            weighted *= observations[index].weight *
                        static_cast<float>(robustWeight(shift - terms.dot(change), scale));
            for (int row = 0; row < Terms::channels; ++row) {
                rows[row] += weighted * terms[row];
            }
            right += weighted * shift;
        }
        cv::Matx<double, 8, 8> normal;
        cv::Vec<double, 8> wanted;
        for (int row = 0; row < Terms::channels; ++row) {
            for (int column = 0; column < Terms::channels; ++column) {
                normal(row, column) = rows[row][column] + (row == column ? kThresholds.fit.poseDamping : 0);
            }
            wanted[row] = right[row];
        }
        change = normal.solve(wanted, cv::DECOMP_CHOLESKY);
    }
    change /= half;
    const cv::Matx33d fromUnit(half, 0, half, 0, half, half, 0, 0, 1);
    const cv::Matx33d correction(1 + change[0], change[1], change[2], change[3], 1 + change[4], change[5],
                                 change[6], change[7], 1);
    return unflatten(flat->bent, flat->toPicture * fromUnit * correction * fromUnit.inv());
}

std::optional<Mesh> fitBends(const Mesh& mesh, std::span<const Observation> observations, float inertia) {
    std::optional<Flattened> flat = flatten(mesh);
    if (!flat) {
        return std::nullopt;
    }
    const BandMatrix energy = bendingEnergy(mesh.cells());
    for (const Axis axis : kAxes) {
        std::vector<Constraint> constraints;
        for (const Observation& observation : observations) {
            if (observation.axis == axis) {
                constraints.push_back(constraintOf(observation, flat->toFlat, mesh.cells()));
            }
        }
        const auto straight = [axis, lines = mesh.lines()](int index) {
            return axis == Axis::x ? index % lines : index / lines;
        };
        Field current(mesh.crossings().size());
        for (int index = 0; index < std::ssize(current); ++index) {
            current[index] = coordinate(flat->bent.crossings()[index], axis) - straight(index);
        }
        const Field rough =
            inertia > 0 ? current : solveField(energy, constraints, current, inertia, nullptr);
        const Field field = solveField(energy, constraints, current, inertia, &rough);
        for (int index = 0; index < std::ssize(current); ++index) {
            cv::Point2f& crossing = flat->bent.crossings()[index];
            (axis == Axis::x ? crossing.x : crossing.y) = static_cast<float>(straight(index) + field[index]);
        }
    }
    return unflatten(flat->bent, flat->toPicture);
}

std::optional<Mesh> straightened(const Mesh& mesh) {
    const cv::Point2f firstRow = mesh.at(0, mesh.cells()) - mesh.at(0, 0);
    const bool areRowsLevel = std::abs(firstRow.x) > std::abs(firstRow.y);
    Mesh straight = mesh;
    std::vector<float> errors;
    for (const Axis axis : kAxes) {
        for (int line = 0; line < mesh.lines(); ++line) {
            const auto across = [&](int place) -> float& {
                cv::Point2f& crossing =
                    (axis == Axis::x) == areRowsLevel ? straight.at(place, line) : straight.at(line, place);
                return axis == Axis::x ? crossing.x : crossing.y;
            };
            std::vector<float> places(mesh.lines());
            std::ranges::generate(places, [&, place = 0]() mutable { return across(place++); });
            const float usual = median(places);
            for (int place = 0; place < mesh.lines(); ++place) {
                errors.push_back(std::abs(std::exchange(across(place), usual) - usual));
            }
        }
    }
    constexpr double kMost = 0.85; // share of the crossings
    return quantile(errors, kMost) < kThresholds.snap.straightError * mesh.cellSize() && isSheetLike(straight)
               ? std::optional(straight)
               : std::nullopt;
}

bool isSheetLike(const Mesh& mesh) {
    const float sign = mesh.isMirrored() ? -1 : 1;
    float smallest = kThresholds.fit.largestCellArea;
    float largest = 0;
    for (int row = 0; row < mesh.cells(); ++row) {
        for (int column = 0; column < mesh.cells(); ++column) {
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

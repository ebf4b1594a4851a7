#include "mesh/ridges.h"

#include "mesh/filters.h"
#include "mesh/statistics.h"
#include "mesh/thresholds.h"

#include <opencv2/core.hpp>

#include <algorithm>
#include <cmath>

namespace sudokucam::mesh {
namespace {

constexpr int kPitch = Ridges::kSampling.pitch;
constexpr int kMargin = Ridges::kSampling.margin;
constexpr int kLongestReach = kMargin - kThresholds.ridges.farFlank - 1;

using RowSums = std::array<ushort, Ridges::kSampling.side(kSamuraiCells)>;

SUDOKUCAM_FOR_EACH_PROCESSOR void addRows(const cv::Mat1b& front, int from, int to, RowSums& sums) {
    const int side = front.cols;
    for (int y = from; y < to; ++y) {
        const uchar* row = front.ptr(y);
        for (int x = 0; x < side; ++x) {
            sums[x] += row[x];
        }
    }
}

SUDOKUCAM_FOR_EACH_PROCESSOR void smoothMean(const RowSums& sums, int rowCount, int side, float* profile) {
    const float share = 0.25F / rowCount;
    for (int x = 1; x + 1 < side; ++x) {
        profile[x] = (sums[x - 1] + 2 * sums[x] + sums[x + 1]) * share;
    }
    profile[0] = profile[1];
    profile[side - 1] = profile[side - 2];
}

/// A line is darker than the paper on both sides, unlike the edge of a shadow or a tint.
SUDOKUCAM_FOR_EACH_PROCESSOR void measureStrength(const float* brightness, int side, float* strength) {
    constexpr auto kRidges = kThresholds.ridges;
    for (int x = kRidges.farFlank; x + kRidges.farFlank < side; ++x) {
        const float before = std::max(brightness[x - kRidges.nearFlank], brightness[x - kRidges.farFlank]);
        const float after = std::max(brightness[x + kRidges.nearFlank], brightness[x + kRidges.farFlank]);
        const float paper = std::min(before, after);
        strength[x] = std::max(0.F, paper - brightness[x]) / (paper + kRidges.darkestPaper);
    }
}

/// The middle of the dark trough around `x`, to a fraction of a pixel.
float troughCentre(const float* brightness, int x) {
    const float paper =
        std::min(*std::max_element(&brightness[x - kThresholds.ridges.farFlank], &brightness[x]),
                 *std::max_element(&brightness[x + 1], &brightness[x + kThresholds.ridges.farFlank] + 1));
    const float troughLevel = brightness[x] + kThresholds.ridges.troughLevel * (paper - brightness[x]);
    float mass = std::max(troughLevel - brightness[x], 1e-3F);
    float moment = 0;
    for (const int sign : {-1, 1}) {
        for (int step = 1; step <= kThresholds.ridges.farFlank && brightness[x + sign * step] < troughLevel;
             ++step) {
            mass += troughLevel - brightness[x + sign * step];
            moment += (troughLevel - brightness[x + sign * step]) * static_cast<float>(sign * step);
        }
    }
    return x + moment / mass;
}

/// The pixel just after a line; the line itself runs half a pixel before.
int pixelOfLine(int line) {
    return kMargin + line * kPitch;
}

} // namespace

Ridges::Ridges(const Pyramid& pyramid, const Mesh& mesh, Polarity polarity)
    : mesh_(mesh), picture_(pyramid.size()) {
    const cv::Mat1b seen = rectify(pyramid, mesh, kSampling, polarity);
    const cv::Mat1b front = polarity == Polarity::edges ? edgesAsLines(seen) : seen;
    profiles_ = cv::Mat1f::zeros(2 * (cells() + 2) * kProfiles, front.cols);
    measureBands(Axis::x, front);
    measureBands(Axis::y, front.t());
}

void Ridges::measureBands(Axis axis, const cv::Mat1b& front) {
    constexpr auto kRidges = kThresholds.ridges;
    const int side = front.cols;
    const auto measure = [&](int band, const RowSums& sums, int rowCount, Profile profile) {
        float* brightness = profiles_[rowOf(axis, band, Profile::brightness)];
        smoothMean(sums, rowCount, side, brightness);
        measureStrength(brightness, side, profiles_[rowOf(axis, band, profile)]);
    };
    for (const auto& [band, from] : {std::pair(-1, kMargin - kRidges.marginGap - kRidges.marginRows),
                                     std::pair(cells(), side - kMargin + kRidges.marginGap)}) {
        RowSums sums{};
        addRows(front, from, from + kRidges.marginRows, sums);
        measure(band, sums, kRidges.marginRows, Profile::strength);
    }
    for (int band = 0; band < cells(); ++band) {
        const int top = pixelOfLine(band);
        RowSums ends{};
        RowSums whole{};
        addRows(front, top + 1, top + kRidges.endRows, ends);
        addRows(front, top + kPitch - kRidges.endRows, top + kPitch - 1, ends);
        addRows(front, top + 1, top + kPitch - 1, whole);
        measure(band, ends, 2 * (kRidges.endRows - 1), Profile::strengthAtEnds);
        measure(band, whole, kPitch - 2, Profile::strength);
        // A digit's stem is as dark as a line, but stops short of the crossings.
        float* strength = profiles_[rowOf(axis, band, Profile::strength)];
        std::transform(
            strength, strength + side, profileOf(axis, band, Profile::strengthAtEnds), strength,
            [](float all, float atEnds) { return std::min(all, kThresholds.ridges.mostOverEnds * atEnds); });
    }
}

float Ridges::strengthAt(Axis axis, float place, int band) const {
    const float* after = &profileOf(axis, band, Profile::strength)[kMargin + cvRound(place * kPitch)];
    return *std::max_element(after - 2, after + 2);
}

float Ridges::strengthAtEnds(Axis axis, int line, int band) const {
    const float* after = &profileOf(axis, band, Profile::strengthAtEnds)[pixelOfLine(line)];
    return std::max(after[-1], after[0]);
}

float Ridges::stepAt(Axis axis, int line, int band) const {
    const float* after = &profileOf(axis, band, Profile::brightness)[pixelOfLine(line)];
    return std::abs(after[2] - after[-3]) / (std::max(after[2], after[-3]) + kThresholds.ridges.darkestPaper);
}

bool Ridges::isInView(Axis axis, int line, int band) const {
    const float along = std::clamp(band + 0.5F, -0.4F, cells() + 0.4F);
    const bool isInGap = isGap(band, line - 1, cells()) && isGap(band, line, cells());
    return !isInGap && mesh::isInView(mesh_.toPicture(gridPoint(axis, line, along)), picture_, 1);
}

/// The median strength of an edge, or a share of the thick edges' strength if the thin ones are blurred away.
float Ridges::typicalStrength() const {
    std::vector<float> strengths;
    for (const Axis axis : kAxes) {
        for (int band = 0; band < cells(); ++band) {
            for (int line = 0; line <= cells(); ++line) {
                const float* centre = &profileOf(axis, band, Profile::strength)[pixelOfLine(line)];
                strengths.push_back(*std::max_element(centre - kLongestReach, centre + kLongestReach));
            }
        }
    }
    return std::max(
        {median(strengths),
         kThresholds.ridges.typicalOfThick * quantile(strengths, kThresholds.ridges.thickQuantile),
         kThresholds.ridges.faintestTypical});
}

/// Finds the smooth path of greatest strength by dynamic programming. Returns its pixel in each band.
std::vector<int> Ridges::traceLine(Axis axis, int line, int reach, float typical) const {
    constexpr int kStates = 2 * kLongestReach;
    constexpr float kUnreachable = -1e9F;
    const int first = pixelOfLine(line) - reach;
    const int count = 2 * reach;
    const float outwardCost = line == 0 ? -kThresholds.tracing.outwardCost
                                        : (line == cells() ? kThresholds.tracing.outwardCost : 0);
    // Padded at both ends, so that the inner loop has no branch.
    using Totals = std::array<float, kStates + 2 * kThresholds.tracing.steepestStep>;
    std::array<Totals, kSamuraiCells> totals; // each band fills its own
    const auto arriving = [&](int band, int state, int step) {
        return totals[band][kThresholds.tracing.steepestStep + state + step] -
               kThresholds.tracing.stepCost * static_cast<float>(step * step);
    };
    for (int band = 0; band < cells(); ++band) {
        const float* strength = &profileOf(axis, band, Profile::strength)[first];
        const float seen = isInView(axis, line, band) ? 1 : 0;
        totals[band].fill(kUnreachable);
        float* total = &totals[band][kThresholds.tracing.steepestStep];
        std::fill_n(total, count, band == 0 ? 0 : kUnreachable);
        for (int step = -kThresholds.tracing.steepestStep;
             band > 0 && step <= kThresholds.tracing.steepestStep; ++step) {
            for (int state = 0; state < count; ++state) {
                total[state] = std::max(total[state], arriving(band - 1, state, step));
            }
        }
        for (int state = 0; state < count; ++state) {
            const float offset = state - reach + 0.5F;
            total[state] += seen * strength[state] / (strength[state] + typical) -
                            (kThresholds.tracing.distanceCost * offset + outwardCost) * offset;
        }
    }
    std::vector<int> path(cells());
    int state = static_cast<int>(std::max_element(totals[cells() - 1].begin(), totals[cells() - 1].end()) -
                                 totals[cells() - 1].begin()) -
                kThresholds.tracing.steepestStep;
    path.back() = first + state;
    for (int band = cells() - 2; band >= 0; --band) {
        int best = 0;
        for (int step = -kThresholds.tracing.steepestStep; step <= kThresholds.tracing.steepestStep; ++step) {
            best = arriving(band, state, step) > arriving(band, state, best) ? step : best;
        }
        state += best;
        path[band] = first + state;
    }
    return path;
}

std::vector<Observation> Ridges::observeLines(float reach) const {
    const int pixels = std::clamp(cvRound(reach * kPitch), 1, kLongestReach);
    const float typical = typicalStrength();
    std::vector<Observation> observations;
    for (const Axis axis : kAxes) {
        for (int line = 0; line <= cells(); ++line) {
            const std::vector<int> path = traceLine(axis, line, pixels, typical);
            for (int band = 0; band < cells(); ++band) {
                const float ratio = profileOf(axis, band, Profile::strength)[path[band]] / typical;
                const float weight =
                    kThresholds.tracing.mostObservationWeight * ratio * ratio / (1 + ratio * ratio);
                if (weight < kThresholds.tracing.leastObservationWeight || !isInView(axis, line, band)) {
                    continue;
                }
                const float place =
                    (troughCentre(profileOf(axis, band, Profile::brightness), path[band]) + 0.5F - kMargin) /
                    kPitch;
                observations.push_back({axis, gridPoint(axis, line, band + 0.5F),
                                        mesh_.toPicture(gridPoint(axis, place, band + 0.5F)), weight});
            }
        }
    }
    return observations;
}

} // namespace sudokucam::mesh

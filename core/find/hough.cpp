#include "find/hough.h"

#include "find/thresholds.h"

#include <opencv2/core.hpp>

#include <algorithm>
#include <cmath>

namespace sudokucam::find {
namespace {

constexpr int kAngles = 180;

const std::array<cv::Point2f, kAngles>& normals() {
    static const std::array<cv::Point2f, kAngles> table = [] {
        std::array<cv::Point2f, kAngles> directions;
        for (int angle = 0; angle < kAngles; ++angle) {
            directions[angle] =
                cv::Point2d(std::cos(angle * CV_PI / kAngles), std::sin(angle * CV_PI / kAngles));
        }
        return directions;
    }();
    return table;
}

int wrapAngle(int angle) {
    return angle < 0 ? angle + kAngles : (angle >= kAngles ? angle - kAngles : angle);
}

/// For each angle of the normal, the positions of its points from the centre, in distance steps.
using PointsByAngle = std::array<std::vector<cv::Point2f>, kAngles>;

/// Each vote goes to the two nearest distances, so that a line between them loses nothing.
SUDOKUCAM_FOR_EACH_PROCESSOR void castVotes(const PointsByAngle& byAngle, cv::Mat1w& accumulator) {
    const float middle = (accumulator.cols - 1) / 2.F;
    for (int angle = 0; angle < kAngles; ++angle) {
        const cv::Point2f normal = normals()[angle];
        ushort* row = accumulator[angle];
        for (int spread = -kThresholds.hough.voteSpread; spread <= kThresholds.hough.voteSpread; ++spread) {
            for (const cv::Point2f place : byAngle[wrapAngle(angle + spread)]) {
                ++row[static_cast<int>(normal.dot(place) + middle)];
            }
        }
        for (int column = accumulator.cols - 1; column > 0; --column) {
            row[column] += row[column - 1];
        }
    }
}

std::vector<cv::Point> findPeaks(const cv::Mat1w& accumulator) {
    double highest = 0;
    cv::minMaxIdx(accumulator, nullptr, &highest);
    const int least = std::max(kThresholds.hough.leastVotes, cvRound(highest * kThresholds.hough.leastShare));
    std::vector<cv::Point> peaks;
    for (int angle = 0; angle < kAngles; ++angle) {
        const ushort* row = accumulator[angle];
        const ushort* before = accumulator[std::max(angle - 1, 0)];
        const ushort* after = accumulator[std::min(angle + 1, kAngles - 1)];
        for (int x = 1; x + 1 < accumulator.cols; ++x) {
            if (row[x] >= least && row[x] > row[x - 1] &&
                row[x] >= std::max({row[x + 1], before[x - 1], before[x], before[x + 1], after[x - 1],
                                    after[x], after[x + 1]})) {
                peaks.emplace_back(x, angle);
            }
        }
    }
    std::stable_sort(peaks.begin(), peaks.end(),
                     [&](cv::Point a, cv::Point b) { return accumulator(a) > accumulator(b); });
    peaks.resize(std::min(peaks.size(), kThresholds.hough.mostPeaks));
    return peaks;
}

/// Removes and returns the points along a line, if at least `least` of them are still unclaimed.
SUDOKUCAM_FOR_EACH_PROCESSOR std::vector<cv::Point2f> claim(PointsByAngle& byAngle, int angle, float distance,
                                                            int least) {
    const cv::Point2f normal = normals()[angle];
    const auto isOnLine = [&](cv::Point2f place) {
        return std::abs(normal.dot(place) - distance) <= kThresholds.hough.claimReach;
    };
    // Count first: most peaks fail, and counting is branch-free.
    int count = 0;
    for (int spread = -kThresholds.hough.claimSpread; spread <= kThresholds.hough.claimSpread; ++spread) {
        for (const cv::Point2f place : byAngle[wrapAngle(angle + spread)]) {
            count += isOnLine(place) ? 1 : 0;
        }
    }
    if (count < least) {
        return {};
    }
    std::vector<cv::Point2f> claimed;
    claimed.reserve(count);
    for (int spread = -kThresholds.hough.claimSpread; spread <= kThresholds.hough.claimSpread; ++spread) {
        std::erase_if(byAngle[wrapAngle(angle + spread)], [&](cv::Point2f place) {
            if (isOnLine(place)) {
                claimed.push_back(place);
            }
            return isOnLine(place);
        });
    }
    return claimed;
}

/// The ends of the points' principal axis.
std::pair<cv::Point2f, cv::Point2f> fitSegment(const std::vector<cv::Point2f>& places) {
    cv::Point2f mean;
    for (const cv::Point2f place : places) {
        mean += place / static_cast<float>(places.size());
    }
    cv::Point2f doubled;
    for (const cv::Point2f place : places) {
        const cv::Point2f offset = place - mean;
        doubled += cv::Point2f(offset.x * offset.x - offset.y * offset.y, 2 * offset.x * offset.y);
    }
    const float angle = std::atan2(doubled.y, doubled.x) / 2;
    const cv::Point2f direction(std::cos(angle), std::sin(angle));
    float first = -1;
    float last = 1;
    for (const cv::Point2f place : places) {
        first = std::min(first, direction.dot(place - mean));
        last = std::max(last, direction.dot(place - mean));
    }
    return {mean + direction * first, mean + direction * last};
}

} // namespace

HoughTransform houghTransform(std::span<const LinePoint> points) {
    HoughTransform hough;
    for (const LinePoint& point : points) {
        hough.centre += point.position / static_cast<float>(points.size());
    }
    float furthest = 0;
    for (const LinePoint& point : points) {
        furthest = std::max(furthest, (point.position - hough.centre).dot(point.position - hough.centre));
    }
    hough.radius = std::sqrt(furthest);
    const float step =
        std::max(kThresholds.hough.finestStep, hough.radius / kThresholds.hough.stepsPerRadius);
    PointsByAngle byAngle;
    std::array<std::size_t, kAngles> counts{};
    for (const LinePoint& point : points) {
        ++counts[point.normal];
    }
    for (const LinePoint& point : points) {
        byAngle[point.normal].reserve(counts[point.normal]);
        byAngle[point.normal].push_back((point.position - hough.centre) / step);
    }
    const int reach = cvCeil(hough.radius / step) + 2;
    hough.accumulator = cv::Mat1w::zeros(kAngles, 2 * reach + 1);
    castVotes(byAngle, hough.accumulator);

    for (const cv::Point peak : findPeaks(hough.accumulator)) {
        // A peak whose points were mostly claimed by stronger lines is only a side lobe.
        const int least = std::max(kThresholds.hough.leastVotes,
                                   hough.accumulator(peak) * kThresholds.hough.leastUnclaimed / 3);
        const std::vector<cv::Point2f> claimed = claim(byAngle, peak.y, peak.x - reach, least);
        if (claimed.empty()) {
            continue;
        }
        const auto [from, to] = fitSegment(claimed);
        hough.lines.push_back(
            {hough.centre + from * step, hough.centre + to * step, static_cast<int>(claimed.size()), peak});
        if (hough.lines.size() == kThresholds.hough.mostLines) {
            break;
        }
    }
    return hough;
}

} // namespace sudokucam::find

#include "find/line_families.h"

#include "find/thresholds.h"

#include <opencv2/core.hpp>

#include <algorithm>
#include <cmath>

namespace sudokucam::find {
namespace {

float degreesOf(const HoughLine& line) {
    return std::fmod(cv::fastAtan2(line.to.y - line.from.y, line.to.x - line.from.x), 180.F);
}

float degreesApart(float a, float b) {
    const float apart = std::abs(a - b);
    return std::min(apart, 180 - apart);
}

/// The direction with the most votes near it, well away from the direction `taken`.
std::optional<float> dominantDirection(const std::vector<HoughLine>& lines, const std::vector<float>& degrees,
                                       std::optional<float> taken) {
    std::optional<float> best;
    float bestSupport = 0;
    for (const float candidate : degrees) {
        if (taken && degreesApart(candidate, *taken) < kThresholds.families.leastCrossing) {
            continue;
        }
        float support = 0;
        for (std::size_t index = 0; index < lines.size(); ++index) {
            support += lines[index].votes *
                       std::max(0.F, 1 - degreesApart(candidate, degrees[index]) / kThresholds.families.core);
        }
        if (support > bestSupport) {
            bestSupport = support;
            best = candidate;
        }
    }
    return best;
}

} // namespace

cv::Point2f LineFamily::direction() const {
    return {std::cos(angle), std::sin(angle)};
}

std::optional<std::array<LineFamily, 2>> findLineFamilies(const std::vector<HoughLine>& lines) {
    std::vector<float> degrees(lines.size());
    std::transform(lines.begin(), lines.end(), degrees.begin(), degreesOf);
    const std::optional<float> first = dominantDirection(lines, degrees, std::nullopt);
    const std::optional<float> second = dominantDirection(lines, degrees, first);
    if (!first || !second) {
        return std::nullopt;
    }
    std::array directions{*first, *second};
    if (degreesApart(*second, 0) < degreesApart(*first, 0)) {
        std::swap(directions[0], directions[1]);
    }
    std::array<LineFamily, 2> families;
    for (int side = 0; side < 2; ++side) {
        LineFamily& family = families[side];
        family.angle = directions[side] * static_cast<float>(CV_PI / 180);
        for (std::size_t index = 0;
             index < lines.size() && family.lines.size() < kThresholds.families.mostLines; ++index) {
            const float apart = degreesApart(degrees[index], directions[side]);
            if (apart <
                std::min(kThresholds.families.fan, degreesApart(degrees[index], directions[1 - side]))) {
                family.lines.push_back(lines[index]);
            }
        }
        if (family.lines.size() < kThresholds.families.fewestLines) {
            return std::nullopt;
        }
    }
    return families;
}

} // namespace sudokucam::find

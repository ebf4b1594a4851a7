#include "find/line_points.h"

#include "find/thresholds.h"
#include "mesh/lanes.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <optional>

namespace sudokucam::find {
namespace {

constexpr int kTensorReach = 2; // pixels around the block, so that both sides of a line count

bool hasInk(const cv::Mat1b& ink, int left, int top) {
    std::uint32_t any = 0;
    static_assert(sizeof any == kPointBlock);
    for (int y = top; y < top + kPointBlock; ++y) {
        std::uint32_t row = 0;
        std::memcpy(&row, &ink(y, left), sizeof row);
        any |= row;
    }
    return any != 0;
}

/// The direction across the block's ink, from the structure tensor of the 8x8 pixels around it.
std::optional<int> normalOf(const cv::Mat1b& grey, int left, int top) {
    const auto load = [&](int x, int y) { return cv::v_reinterpret_as_s16(cv::v_load_expand(&grey(y, x))); };
    cv::v_int32x4 xx = cv::v_setzero_s32();
    cv::v_int32x4 yy = xx;
    cv::v_int32x4 xy = xx;
    const int x = left - kTensorReach;
    for (int y = top - kTensorReach; y < top + kPointBlock + kTensorReach; ++y) {
        const cv::v_int16x8 alongX = load(x + 1, y) - load(x - 1, y);
        const cv::v_int16x8 alongY = load(x, y + 1) - load(x, y - 1);
        xx += cv::v_dotprod(alongX, alongX);
        yy += cv::v_dotprod(alongY, alongY);
        xy += cv::v_dotprod(alongX, alongY);
    }
    const auto energy = static_cast<float>(cv::v_reduce_sum(xx + yy));
    const cv::Point2f doubled(cv::v_reduce_sum(xx - yy), 2.F * cv::v_reduce_sum(xy));
    if (doubled.dot(doubled) <=
        kThresholds.points.leastCoherence * kThresholds.points.leastCoherence * energy * energy) {
        return std::nullopt;
    }
    return cvRound(cv::fastAtan2(doubled.y, doubled.x) / 2) % 180;
}

std::optional<cv::Point2f> inkCentre(const cv::Mat1b& ink, int left, int top) {
    cv::Point sum;
    int count = 0;
    for (int y = 0; y < kPointBlock; ++y) {
        const uchar* row = &ink(top + y, left);
        for (int x = 0; x < kPointBlock; ++x) {
            const int isInk = row[x] & 1;
            sum += cv::Point(x, y) * isInk;
            count += isInk;
        }
    }
    if (count < kThresholds.points.leastInkPixels) {
        return std::nullopt;
    }
    return cv::Point2f(left, top) + cv::Point2f(sum) / count;
}

} // namespace

std::vector<LinePoint> findLinePoints(const InkMap& map, const Outline& hull,
                                      std::span<const Outline> except) {
    constexpr int kBlockBits = 2; // The mask has a pixel for each block.
    static_assert(1 << kBlockBits == kPointBlock);
    cv::Mat1b mask(map.ink.rows / kPointBlock + 2, map.ink.cols / kPointBlock + 2, hull.empty() ? 255 : 0);
    if (!hull.empty()) {
        cv::fillConvexPoly(mask, hull, 255, cv::LINE_8, kBlockBits);
    }
    for (const Outline& outline : except) {
        cv::fillConvexPoly(mask, outline, 0, cv::LINE_8, kBlockBits);
    }
    constexpr int kRim = kTensorReach + 1;
    const cv::Size last = map.ink.size() - cv::Size(kPointBlock + kRim, kPointBlock + kRim);
    std::vector<LinePoint> points;
    for (int top = kRim; top <= last.height; top += kPointBlock) {
        const uchar* isWanted = mask[top / kPointBlock + 1];
        for (int left = kRim; left <= last.width; left += kPointBlock) {
            if (isWanted[left / kPointBlock + 1] == 0 || !hasInk(map.ink, left, top)) {
                continue;
            }
            if (const std::optional<int> normal = normalOf(map.grey, left, top)) {
                if (const std::optional<cv::Point2f> centre = inkCentre(map.ink, left, top)) {
                    points.push_back({*centre, *normal});
                }
            }
        }
    }
    return points;
}

} // namespace sudokucam::find

#include "capture/v4l2/modes.h"

#include "capture/v4l2/pixel_formats.h"

#include <algorithm>
#include <array>
#include <tuple>

namespace sudokucam::capture {
namespace {

constexpr int kWantedRate = 30; // frames a second; more would only cost processor time and light
constexpr v4l2_fract kWantedInterval{1, kWantedRate};

int rateOf(v4l2_fract interval) {
    return cvRound(static_cast<double>(interval.denominator) / std::max(interval.numerator, 1U));
}

/// For a camera that accepts any size within a range: the common sizes that fit.
std::vector<QSize> usualSizesWithin(const v4l2_frmsize_stepwise& range) {
    constexpr std::array kUsualSizes{QSize(640, 480), QSize(1280, 720), QSize(1920, 1080), QSize(3840, 2160)};
    const auto fits = [](unsigned length, unsigned least, unsigned most, unsigned step) {
        return length >= least && length <= most && (length - least) % std::max(step, 1U) == 0;
    };
    std::vector<QSize> sizes;
    std::copy_if(kUsualSizes.begin(), kUsualSizes.end(), std::back_inserter(sizes), [&](QSize size) {
        return fits(size.width(), range.min_width, range.max_width, range.step_width) &&
               fits(size.height(), range.min_height, range.max_height, range.step_height);
    });
    return sizes;
}

std::vector<QSize> sizesOfFormat(const Node& node, std::uint32_t pixelFormat) {
    std::vector<QSize> sizes;
    v4l2_frmsizeenum entry{};
    entry.pixel_format = pixelFormat;
    for (; node.ask(VIDIOC_ENUM_FRAMESIZES, &entry) == 0; ++entry.index) {
        if (entry.type != V4L2_FRMSIZE_TYPE_DISCRETE) {
            return usualSizesWithin(entry.stepwise);
        }
        sizes.emplace_back(static_cast<int>(entry.discrete.width), static_cast<int>(entry.discrete.height));
    }
    return sizes;
}

v4l2_fract bestInterval(const Node& node, std::uint32_t pixelFormat, QSize size) {
    const auto shortfall = [](v4l2_fract interval) {
        return std::pair(std::max(kWantedRate - rateOf(interval), 0), rateOf(interval));
    };
    std::vector<v4l2_fract> intervals;
    v4l2_frmivalenum entry{};
    entry.pixel_format = pixelFormat;
    entry.width = size.width();
    entry.height = size.height();
    for (; node.ask(VIDIOC_ENUM_FRAMEINTERVALS, &entry) == 0; ++entry.index) {
        if (entry.type != V4L2_FRMIVAL_TYPE_DISCRETE) {
            return rateOf(entry.stepwise.min) < kWantedRate ? entry.stepwise.min : kWantedInterval;
        }
        intervals.push_back(entry.discrete);
    }
    return intervals.empty() ? kWantedInterval : std::ranges::min(intervals, {}, shortfall);
}

} // namespace

std::vector<Mode> listModes(const Node& node) {
    std::vector<Mode> modes;
    v4l2_fmtdesc format{};
    format.type = node.bufferType();
    for (; node.ask(VIDIOC_ENUM_FMT, &format) == 0; ++format.index) {
        if (!preferenceOf(format.pixelformat)) {
            continue;
        }
        const std::vector<QSize> sizes = sizesOfFormat(node, format.pixelformat);
        for (const QSize size : sizes) {
            modes.push_back({format.pixelformat, size, bestInterval(node, format.pixelformat, size)});
        }
        if (sizes.empty()) {
            modes.push_back({format.pixelformat, {}, kWantedInterval});
        }
    }
    return modes;
}

std::vector<Mode> rankModes(std::vector<Mode> modes, QSize wanted) {
    for (Mode& mode : modes) {
        mode.size = mode.size.isEmpty() ? wanted : mode.size;
    }
    std::ranges::stable_sort(modes, {}, [&](const Mode& mode) {
        const QSize off = mode.size - wanted;
        return std::tuple(isGrey(mode.pixelFormat), std::abs(off.width()) + std::abs(off.height()),
                          -std::min(rateOf(mode.interval), kWantedRate), preferenceOf(mode.pixelFormat));
    });
    return modes;
}

} // namespace sudokucam::capture

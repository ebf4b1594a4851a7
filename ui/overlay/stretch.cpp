#include "overlay/stretch.h"

#include "simd/prefetch.h"
#include "simd/vector.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

namespace sudokucam::overlay {
namespace {

constexpr int kOne = 256;
constexpr int kAtOnce = 4; // pixels

constexpr int kStripRows = 32; // so that a strip stays in the cache

/// A sample position between one source pixel and the next.
struct Tap {
    int pixel = 0;
    std::uint16_t nextWeight = 0; ///< Fixed point, where kOne is 1.
};

Tap tapFor(int index, int count, int sourceCount) {
    const double place = std::clamp((index + 0.5) * sourceCount / count - 0.5, 0., sourceCount - 1.);
    const int fixed = cvRound(place * kOne);
    return {fixed / kOne, static_cast<std::uint16_t>(fixed % kOne)};
}

SUDOKUCAM_FOR_EACH_PROCESSOR void blendRows(const uchar* upper, const uchar* lower, std::uint16_t weight,
                                            int count, uchar* __restrict out) {
    const std::uint16_t rest = kOne - weight;
    for (int index = 0; index < count; ++index) {
        out[index] = static_cast<std::uint16_t>(upper[index] * rest + lower[index] * weight + kOne / 2) >> 8;
    }
}

/// `weights` holds each output pixel's weight twice. A BGR pixel is loaded as 32 bits, and the fourth byte is
/// set to opaque. Meanwhile `upcoming` is fetched, as another thread wrote the frame and it is in no cache
/// here.
SUDOKUCAM_FOR_EACH_PROCESSOR void blendColumns(const uchar* row, const int* offsets,
                                               const std::uint16_t* weights, int count, uchar* out,
                                               std::span<const uchar> upcoming) {
    static_assert(std::endian::native == std::endian::little);
    using Pixels = simd::Vector<std::uint32_t, kAtOnce>;

    using Halves = simd::Vector<std::uint16_t, 2 * kAtOnce>;
    for (int first = 0; first < count; first += kAtOnce) {
        if (const std::ptrdiff_t at = first / kAtOnce * simd::kCacheLine; at < std::ssize(upcoming)) {
            simd::prefetch(&upcoming[at]);
        }
        const auto fetch = [&](int index, int next) {
            std::uint32_t pixel = 0;
            std::memcpy(&pixel, row + offsets[first + index] + next, sizeof pixel);
            return pixel;
        };
        const auto left = std::bit_cast<Halves>(Pixels{fetch(0, 0), fetch(1, 0), fetch(2, 0), fetch(3, 0)});
        const auto right = std::bit_cast<Halves>(Pixels{fetch(0, 3), fetch(1, 3), fetch(2, 3), fetch(3, 3)});
        Halves weight;
        std::memcpy(&weight, weights + 2 * first, sizeof weight);
        const Halves blueAndRed = ((left & 0xFF) * (kOne - weight) + (right & 0xFF) * weight + kOne / 2) >> 8;
        const Halves green = ((left >> 8) * (kOne - weight) + (right >> 8) * weight + kOne / 2) & 0xFF00;
        const Pixels blended = std::bit_cast<Pixels>(blueAndRed | green) | 0xFF000000;
        std::memcpy(out + 4 * first, &blended, sizeof blended);
    }
}

} // namespace

void stretch(const cv::Mat3b& picture, cv::Size size, bool flipped, const StripCallback& onStrip) {
    const int width = (size.width + kAtOnce - 1) / kAtOnce * kAtOnce;
    std::vector<int> offsets(width);
    std::vector<std::uint16_t> weights(2 * offsets.size());
    for (int x = 0; x < size.width; ++x) {
        const Tap tap = tapFor(flipped ? size.width - 1 - x : x, size.width, picture.cols);
        offsets[x] = 3 * tap.pixel;
        weights[2 * x] = weights[2 * x + 1] = tap.nextWeight;
    }
    cv::Mat4b strip(kStripRows, width);
    std::vector<uchar> row(3 * picture.cols + sizeof(std::uint32_t));
    for (int y = 0; y < size.height; ++y) {
        const Tap tap = tapFor(y, size.height, picture.rows);
        blendRows(picture.ptr(tap.pixel), picture.ptr(std::min(tap.pixel + 1, picture.rows - 1)),
                  tap.nextWeight, 3 * picture.cols, row.data());
        const int last = std::min(tapFor(y + 1, size.height, picture.rows).pixel + 1, picture.rows - 1);
        const uchar* upcoming = picture.ptr(std::clamp(tap.pixel + 2, last - 1, last));
        blendColumns(row.data(), offsets.data(), weights.data(), width, strip.ptr(y % kStripRows),
                     {upcoming, picture.ptr(last) + 3 * picture.cols});
        if (const int filled = y % kStripRows + 1; filled == kStripRows || y + 1 == size.height) {
            onStrip(y + 1 - filled, strip(cv::Rect(0, 0, size.width, filled)));
        }
    }
}

} // namespace sudokucam::overlay

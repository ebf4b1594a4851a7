#include "mesh/rectify.h"

#include "mesh/opencv_geometry.h"
#include "simd/vector.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#include <vector>

namespace sudokucam::mesh {
namespace {

constexpr int kAtOnce = 8; // samples

/// Fills in `count` evenly spaced points. It writes whole vectors, so up to kAtOnce values past the end.
SUDOKUCAM_FOR_EACH_PROCESSOR void spaceEvenly(cv::Point2f start, cv::Point2f step, int count, float* xs,
                                              float* ys) {
    using Floats = simd::Vector<float, kAtOnce>;
    for (int first = 0; first < count; first += kAtOnce) {
        const Floats index = Floats{0, 1, 2, 3, 4, 5, 6, 7} + static_cast<float>(first);
        const Floats x = start.x + step.x * index;
        const Floats y = start.y + step.y * index;
        std::memcpy(xs + first, &x, sizeof x);
        std::memcpy(ys + first, &y, sizeof y);
    }
}

/// Loads pairs of adjacent pixels. Gathering them in a register takes half as long as storing each one.
[[gnu::always_inline]] inline void fetchPairs(const uchar* pixels, const int* at, std::uint16_t* pairs) {
    using Pairs = simd::Vector<std::uint16_t, kAtOnce>;
    const auto fetch = [&](int index) {
        std::uint16_t pair = 0;
        std::memcpy(&pair, pixels + at[index], sizeof pair);
        return pair;
    };
    const Pairs all{fetch(0), fetch(1), fetch(2), fetch(3), fetch(4), fetch(5), fetch(6), fetch(7)};
    std::memcpy(pairs, &all, sizeof all);
}

/// Bilinear sampling of an image of at least 2x2. Each step has its own loop, so that the compiler vectorises
/// all but the loads.
SUDOKUCAM_FOR_EACH_PROCESSOR void sampleAt(const cv::Mat1b& image, const float* xs, const float* ys,
                                           int count, uchar outside, uchar* out) {
    static_assert(std::endian::native == std::endian::little);
    constexpr int kBlock = 512;

    constexpr int kOne = 256; // a pixel, in fixed point
    const auto stride = static_cast<int>(image.step);
    const int right = (image.cols - 1) * kOne;
    const int bottom = (image.rows - 1) * kOne;
    const uchar* pixels = image.data;
    // NOLINTBEGIN(cppcoreguidelines-pro-type-member-init): each is written before it is read
    std::array<int, kBlock + kAtOnce> at;
    std::array<std::uint16_t, kBlock> across, down, isOutside;
    std::array<std::uint16_t, kBlock> upper, lower; // two pixels each, the left one in the low byte
    // NOLINTEND(cppcoreguidelines-pro-type-member-init)
    for (int first = 0; first < count; first += kBlock) {
        const int size = std::min(kBlock, count - first);
        for (int index = 0; index < size; ++index) {
            // NOLINTBEGIN(bugprone-incorrect-roundings): what is negative is clamped, and this is vectorised
            const auto wantedX = static_cast<int>(xs[first + index] * kOne + 0.5F);
            const auto wantedY = static_cast<int>(ys[first + index] * kOne + 0.5F);
            // NOLINTEND(bugprone-incorrect-roundings)
            const int x = std::min(std::max(wantedX, 0), right - 1);
            const int y = std::min(std::max(wantedY, 0), bottom - 1);
            at[index] = (y >> 8) * stride + (x >> 8);
            across[index] = x & (kOne - 1);
            down[index] = y & (kOne - 1);
            isOutside[index] = std::max(std::abs(x - wantedX), std::abs(y - wantedY)) > kOne / 2 ? 1 : 0;
        }
        std::fill_n(&at[size], kAtOnce, 0);
        for (int index = 0; index < size; index += kAtOnce) {
            fetchPairs(pixels, &at[index], &upper[index]);
            fetchPairs(pixels + stride, &at[index], &lower[index]);
        }
        const auto blend = [](std::uint16_t from, std::uint16_t to, std::uint16_t share) {
            return static_cast<std::uint16_t>(
                static_cast<std::uint16_t>(from * (kOne - share) + to * share + kOne / 2) >> 8);
        };
        for (int index = 0; index < size; ++index) {
            const std::uint16_t value =
                blend(blend(upper[index] & 0xFF, upper[index] >> 8, across[index]),
                      blend(lower[index] & 0xFF, lower[index] >> 8, across[index]), down[index]);
            out[first + index] = isOutside[index] != 0 ? outside : value;
        }
    }
}

/// Calls `run(y, x, count, start, step)` for the part of each output row within each cell. Such a run of
/// pixels is a straight line in the picture.
template <typename Run>
void forEachRun(const Mesh& mesh, Sampling sampling, Run run) {
    for (int y = 0; y < sampling.side(mesh.cells()); ++y) {
        const float gridY = (y + 0.5F - sampling.margin) / sampling.pitch;
        const int row = std::clamp(cvFloor(gridY), 0, mesh.cells() - 1);
        const auto onLine = [&](int column) {
            return mesh.at(row, column) + (mesh.at(row + 1, column) - mesh.at(row, column)) * (gridY - row);
        };
        for (int column = 0; column < mesh.cells(); ++column) {
            const int before = column == 0 ? sampling.margin : 0;
            const int after = column == mesh.cells() - 1 ? sampling.margin : 0;
            const cv::Point2f step = (onLine(column + 1) - onLine(column)) * (1.F / sampling.pitch);
            run(y, sampling.margin + column * sampling.pitch - before, before + sampling.pitch + after,
                onLine(column) + step * (0.5F - before), step);
        }
    }
}

} // namespace

cv::Mat1b rectify(const Pyramid& pyramid, const Mesh& mesh, Sampling sampling, Polarity polarity) {
    int level = 0;
    while (level + 1 < pyramid.levelCount() &&
           mesh.cellSize() / (1 << level) > sampling.longestStride * sampling.pitch) {
        ++level;
    }
    Mesh reduced = mesh;
    for (cv::Point2f& crossing : reduced.crossings()) {
        crossing = (crossing + cv::Point2f(0.5F, 0.5F)) / (1 << level) - cv::Point2f(0.5F, 0.5F);
    }
    const bool invert = polarity == Polarity::lightOnDark;
    const uchar outside = invert ? 0 : 255;
    const cv::Mat1b& image = pyramid.level(level);
    cv::Mat1b front(sampling.side(mesh.cells()), sampling.side(mesh.cells()), outside);
    std::vector<float> xs(front.cols + kAtOnce);
    std::vector<float> ys(xs.size());
    forEachRun(reduced, sampling, [&](int y, int x, int count, cv::Point2f start, cv::Point2f step) {
        spaceEvenly(start, step, count, &xs[x], &ys[x]);
        if (x + count == front.cols && std::min(image.cols, image.rows) > 1) {
            sampleAt(image, xs.data(), ys.data(), front.cols, outside, front[y]);
        }
    });
    if (invert) {
        cv::bitwise_not(front, front);
    }
    return front;
}

cv::Mat3b rectifyColour(const Pyramid& pyramid, const Mesh& mesh, int pitch) {
    const cv::Mat3b& picture = pyramid.colour();
    const Sampling sampling{pitch, 0};
    cv::Mat3b front(sampling.side(mesh.cells()), sampling.side(mesh.cells()));
    forEachRun(mesh, sampling, [&](int y, int x, int count, cv::Point2f start, cv::Point2f step) {
        for (int done = 0; done < count; ++done) {
            const cv::Point pixel = start + step * done;
            front(y, x + done) =
                picture(std::clamp(pixel.y, 0, picture.rows - 1), std::clamp(pixel.x, 0, picture.cols - 1));
        }
    });
    return front;
}

cv::Mat3b rectifySmoothly(const cv::Mat3b& picture, const Mesh& mesh, Sampling sampling) {
    const int factor = std::clamp(cvRound(mesh.cellSize() / (1.1F * static_cast<float>(sampling.pitch))), 1,
                                  std::min(picture.cols, picture.rows));
    const int slack = cvCeil(2 * mesh.cellSize() * static_cast<float>(sampling.margin + 1) /
                             static_cast<float>(sampling.pitch)) +
                      factor;
    cv::Rect used =
        (cv::boundingRect(mesh.crossings()) - cv::Point(slack, slack) + cv::Size(2 * slack, 2 * slack)) &
        cv::Rect({}, picture.size());
    used = std::min(used.width, used.height) < factor ? cv::Rect({}, picture.size()) : used;
    used -= cv::Size(used.width % factor, used.height % factor);
    cv::Mat3b source = factor == 1 ? picture(used) : cv::Mat3b();
    if (factor > 1) {
        cv::resize(picture(used), source, used.size() / factor, 0, 0, cv::INTER_AREA);
    }
    Mesh reduced = mesh;
    for (cv::Point2f& crossing : reduced.crossings()) {
        crossing =
            (crossing - cv::Point2f(used.tl()) + cv::Point2f(0.5F, 0.5F)) / factor - cv::Point2f(0.5F, 0.5F);
    }
    cv::Mat2f map(sampling.side(mesh.cells()), sampling.side(mesh.cells()));
    forEachRun(reduced, sampling, [&](int y, int x, int count, cv::Point2f start, cv::Point2f step) {
        for (int done = 0; done < count; ++done) {
            map(y, x + done) = start + step * done;
        }
    });
    cv::Mat3b front;
    cv::remap(source, front, map, cv::noArray(), cv::INTER_LINEAR, cv::BORDER_REPLICATE);
    return front;
}

} // namespace sudokucam::mesh

#include "mesh/rectify.h"

#include "mesh/lanes.h"

#include <opencv2/core.hpp>

#include <algorithm>
#include <cmath>
#include <cstring>

namespace sudokucam::mesh {
namespace {

/// Samples `count` pixels along a straight run that lies wholly inside the image, four at a time.
/// `count` is a multiple of four.
SUDOKUCAM_FOR_EACH_PROCESSOR void sampleInside(const cv::Mat1b& image, cv::Point2f start, cv::Point2f step,
                                               int count, uchar* out) {
    const uchar* pixels = image.data;
    const auto stride = static_cast<int>(image.step);
    const cv::v_float32x4 lanes(0, 1, 2, 3);
    cv::v_float32x4 x = cv::v_setall_f32(start.x) + lanes * cv::v_setall_f32(step.x);
    cv::v_float32x4 y = cv::v_setall_f32(start.y) + lanes * cv::v_setall_f32(step.y);
    const cv::v_int32x4 lowByte = cv::v_setall_s32(0xFF);
    const auto blendPairs = [&](const std::array<int, 4>& at, int shift, const cv::v_float32x4& across) {
        const auto pair = [&](int lane) {
            const uchar* left = pixels + at[lane] + shift;
            return left[0] | (left[1] << 8);
        };
        const cv::v_int32x4 pairs(pair(0), pair(1), pair(2), pair(3));
        const cv::v_float32x4 left = cv::v_cvt_f32(pairs & lowByte);
        return left + (cv::v_cvt_f32(cv::v_shr<8>(pairs)) - left) * across;
    };
    for (int done = 0; done < count; done += 4) {
        const cv::v_int32x4 column = cv::v_trunc(x);
        const cv::v_int32x4 row = cv::v_trunc(y);
        std::array<int, 4> at{};
        cv::v_store(at.data(), row * cv::v_setall_s32(stride) + column);
        const cv::v_float32x4 across = x - cv::v_cvt_f32(column);
        const cv::v_float32x4 upper = blendPairs(at, 0, across);
        const cv::v_float32x4 lower = blendPairs(at, stride, across);
        const cv::v_int32x4 value = cv::v_round(upper + (lower - upper) * (y - cv::v_cvt_f32(row)));
        const cv::v_int16x8 narrow = cv::v_pack(value, value);
        const unsigned four = cv::v_extract_n<0>(cv::v_reinterpret_as_u32(cv::v_pack_u(narrow, narrow)));
        std::memcpy(out + done, &four, sizeof four);
        x += cv::v_setall_f32(4 * step.x);
        y += cv::v_setall_f32(4 * step.y);
    }
}

uchar sampleAnywhere(const cv::Mat1b& image, cv::Point2f point, uchar outside) {
    if (!isInView(point, image.size(), 0.5F)) {
        return outside;
    }
    const int left = std::max(0, cvFloor(point.x));
    const int top = std::max(0, cvFloor(point.y));
    const int right = std::min(left + 1, image.cols - 1);
    const int bottom = std::min(top + 1, image.rows - 1);
    const float across = std::max(0.F, point.x - left);
    const float upper = image(top, left) + (image(top, right) - image(top, left)) * across;
    const float lower = image(bottom, left) + (image(bottom, right) - image(bottom, left)) * across;
    return cv::saturate_cast<uchar>(upper + (lower - upper) * std::max(0.F, point.y - top));
}

void sampleRun(const cv::Mat1b& image, cv::Point2f start, cv::Point2f step, int count, uchar outside,
               uchar* out) {
    constexpr float kNeighbourRoom = -1.1F; // Bilinear sampling also reads the next pixel.
    int done = 0;
    if (isInView(start, image.size(), kNeighbourRoom) &&
        isInView(start + step * count, image.size(), kNeighbourRoom)) {
        done = count / 4 * 4;
        sampleInside(image, start, step, done, out);
    }
    for (; done < count; ++done) {
        out[done] = sampleAnywhere(image, start + step * done, outside);
    }
}

/// Calls `run(y, x, count, start, step)` for each cell's share of each row, which is a straight path.
template <typename Run>
void forEachRun(const Mesh& mesh, Sampling sampling, Run run) {
    for (int y = 0; y < sampling.side(); ++y) {
        const float gridY = (y + 0.5F - sampling.margin) / sampling.pitch;
        const int row = std::clamp(cvFloor(gridY), 0, kCells - 1);
        const auto onLine = [&](int column) {
            return mesh.at(row, column) + (mesh.at(row + 1, column) - mesh.at(row, column)) * (gridY - row);
        };
        for (int column = 0; column < kCells; ++column) {
            const int before = column == 0 ? sampling.margin : 0;
            const int after = column == kCells - 1 ? sampling.margin : 0;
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
    cv::Mat1b front(sampling.side(), sampling.side());
    forEachRun(reduced, sampling, [&](int y, int x, int count, cv::Point2f start, cv::Point2f step) {
        sampleRun(pyramid.level(level), start, step, count, invert ? 0 : 255, &front(y, x));
    });
    if (invert) {
        cv::bitwise_not(front, front);
    }
    return front;
}

cv::Mat3b rectifyColour(const Pyramid& pyramid, const Mesh& mesh, int pitch) {
    const cv::Mat3b& picture = pyramid.colour();
    const Sampling sampling{pitch, 0};
    cv::Mat3b front(sampling.side(), sampling.side());
    forEachRun(mesh, sampling, [&](int y, int x, int count, cv::Point2f start, cv::Point2f step) {
        for (int done = 0; done < count; ++done) {
            const cv::Point pixel = start + step * done;
            front(y, x + done) =
                picture(std::clamp(pixel.y, 0, picture.rows - 1), std::clamp(pixel.x, 0, picture.cols - 1));
        }
    });
    return front;
}

} // namespace sudokucam::mesh

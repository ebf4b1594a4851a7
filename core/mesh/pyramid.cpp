#include "mesh/pyramid.h"

#include "mesh/thresholds.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace sudokucam::mesh {
namespace {

/// cv::extractChannel takes four times as long, which would add a fifth to a tracked frame.
SUDOKUCAM_FOR_EACH_PROCESSOR void takeGreen(const cv::Mat3b& colour, cv::Mat1b& green) {
    green.create(colour.size());
    const std::ptrdiff_t width = colour.cols;
    for (int y = 0; y < colour.rows; ++y) {
        const uchar* in = colour.ptr(y);
        uchar* out = green.ptr(y);
        for (std::ptrdiff_t x = 0; x < width; ++x) {
            out[x] = in[3 * x + 1];
        }
    }
}

} // namespace

bool hasColouredStripes(const cv::Mat3b& picture) {
    constexpr int kStride = 3; // pixels
    double green = 0;
    double mean = 0;
    for (int y = 0; y + kStride < picture.rows; y += kStride) {
        for (int x = 0; x + kStride < picture.cols; x += kStride) {
            for (const cv::Vec3i next : {picture(y, x + kStride), picture(y + kStride, x)}) {
                const cv::Vec3i step = next - cv::Vec3i(picture(y, x));
                green += std::abs(step[1]);
                mean += std::abs(step[0] + step[1] + step[2]) / 3.0;
            }
        }
    }
    return mean < kThresholds.pyramid.stripedTexture * green;
}

void Pyramid::load(const cv::Mat3b& picture, Grey grey) {
    colour_ = picture;
    int count = 1;
    while ((std::min(picture.rows, picture.cols) >> count) >= kThresholds.pyramid.smallestLevel) {
        ++count;
    }
    levels_.resize(count);
    if (grey == Grey::green) {
        takeGreen(picture, levels_[0]);
    } else {
        cv::transform(picture, levels_[0], cv::Matx13f::all(1.F / 3));
    }
    for (int index = 1; index < count; ++index) {
        const cv::Size half = levels_[index - 1].size() / 2;
        cv::resize(levels_[index - 1](cv::Rect({}, half * 2)), levels_[index], half, 0, 0, cv::INTER_AREA);
    }
}

} // namespace sudokucam::mesh

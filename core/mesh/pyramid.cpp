#include "mesh/pyramid.h"

#include "mesh/thresholds.h"

#include <algorithm>
#include <cstring>

namespace sudokucam::mesh {
namespace {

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

SUDOKUCAM_FOR_EACH_PROCESSOR void halve(const cv::Mat1b& large, cv::Mat1b& small) {
    small.create(large.rows / 2, large.cols / 2);
    const std::ptrdiff_t width = small.cols;
    for (int y = 0; y < small.rows; ++y) {
        const uchar* upper = large.ptr(2 * y);
        const uchar* lower = large.ptr(2 * y + 1);
        uchar* out = small.ptr(y);
        for (std::ptrdiff_t x = 0; x < width; ++x) {
            // Pairs of pixels as words, which spares the vector code from sorting them apart.
            std::uint16_t top = 0;
            std::uint16_t bottom = 0;
            std::memcpy(&top, upper + 2 * x, 2);
            std::memcpy(&bottom, lower + 2 * x, 2);
            out[x] =
                static_cast<std::uint16_t>((top & 0xFF) + (top >> 8) + (bottom & 0xFF) + (bottom >> 8) + 2) >>
                2;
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
        halve(levels_[index - 1], levels_[index]);
    }
}

cv::Mat1b edgesAsLines(const cv::Mat1b& picture) {
    cv::Mat1b greyOfStep(1, 256);
    for (int step = 0; step < greyOfStep.cols; ++step) {
        greyOfStep(step) = 255 - kThresholds.edges.darkest * step * step /
                                     (step * step + kThresholds.edges.halfStep * kThresholds.edges.halfStep);
    }
    cv::Mat1b lines;
    cv::morphologyEx(picture, lines, cv::MORPH_GRADIENT, cv::Mat());
    cv::LUT(lines, greyOfStep, lines);
    return lines;
}

} // namespace sudokucam::mesh

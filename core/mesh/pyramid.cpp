#include "mesh/pyramid.h"

#include "mesh/thresholds.h"

#include <algorithm>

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
            out[x] = (upper[2 * x] + upper[2 * x + 1] + lower[2 * x] + lower[2 * x + 1] + 2) / 4;
        }
    }
}

} // namespace

void Pyramid::load(const cv::Mat3b& picture) {
    colour_ = picture;
    int count = 1;
    while ((std::min(picture.rows, picture.cols) >> count) >= kThresholds.pyramid.smallestLevel) {
        ++count;
    }
    levels_.resize(count);
    takeGreen(picture, levels_[0]);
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

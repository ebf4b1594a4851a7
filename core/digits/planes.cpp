#include "digits/planes.h"

#include "mesh/statistics.h"

#include <opencv2/imgproc.hpp>

namespace sudokucam::digits {
namespace {

constexpr int kMargin = kPageSampling.margin;

cv::Vec3f medianOf(const cv::Mat3b& grid) {
    constexpr int kStep = 4; // pixels; the samples miss the middles of the grid lines
    std::array<std::vector<uchar>, 3> channels;
    for (int y = kStep / 2; y < grid.rows; y += kStep) {
        for (int x = kStep / 2; x < grid.cols; x += kStep) {
            for (int channel = 0; channel < 3; ++channel) {
                channels[channel].push_back(grid(y, x)[channel]);
            }
        }
    }
    return cv::Vec3b(mesh::median(channels[0]), mesh::median(channels[1]), mesh::median(channels[2]));
}

cv::Mat1f detailOf(const cv::Mat3b& front) {
    cv::Mat grey;
    cv::cvtColor(front, grey, cv::COLOR_BGR2GRAY);
    grey.convertTo(grey, CV_32F);
    cv::Mat coarse;
    cv::Mat mean;
    cv::resize(grey, coarse, grey.size() / kMargin, 0, 0, cv::INTER_AREA);
    cv::resize(coarse, mean, grey.size());
    return cv::Mat(grey - mean);
}

Levels levelsOf(const cv::Mat3b& front, const cv::Mat1f& detail) {
    const cv::Rect grid(kMargin, kMargin, front.cols - 2 * kMargin, front.rows - 2 * kMargin);
    cv::Scalar mean;
    cv::Scalar deviation;
    cv::meanStdDev(detail(grid), mean, deviation);
    return {medianOf(front(grid)), static_cast<float>(deviation[0])};
}

} // namespace

Planes planesOf(const cv::Mat3b& front, const std::optional<Levels>& levels) {
    const cv::Mat1f detail = detailOf(front);
    Planes planes{cv::Mat4f(front.size()), levels ? *levels : levelsOf(front, detail)};
    const float gain = 1 / (1.5F * planes.levels.contrast + 3);
    for (int y = 0; y < front.rows; ++y) {
        for (int x = 0; x < front.cols; ++x) {
            const cv::Vec3f colour = (cv::Vec3f(front(y, x)) - planes.levels.median) * (1.F / 64);
            planes.pixels(y, x) = {colour[0], colour[1], colour[2], gain * detail(y, x)};
        }
    }
    return planes;
}

} // namespace sudokucam::digits

#include "mesh/filters.h"

#include "mesh/thresholds.h"

#include <opencv2/core.hpp>
#include <opencv2/imgproc.hpp>

#include <cstdint>
#include <vector>

namespace sudokucam::mesh {
namespace {

SUDOKUCAM_FOR_EACH_PROCESSOR void slideDown(const uchar* entering, const uchar* leaving, int width,
                                            std::uint16_t* __restrict sums) {
    for (int x = 0; x < width; ++x) {
        sums[x] += entering[x] - leaving[x];
    }
}

/// Sums the columns in threes, and then adds every third such sum. `threes` is scratch space.
SUDOKUCAM_FOR_EACH_PROCESSOR void meanAcross(const std::uint16_t* sums, int width,
                                             std::uint16_t* __restrict threes, uchar* __restrict mean) {
    for (int x = 0; x < width + kMeanWindow - 3; ++x) {
        threes[x] = sums[x] + sums[x + 1] + sums[x + 2];
    }
    constexpr int kArea = kMeanWindow * kMeanWindow;
    static_assert(kMeanWindow % 3 == 0 && kArea * 256 <= UINT16_MAX);
    for (int x = 0; x < width; ++x) {
        std::uint16_t total = kArea / 2;
        for (int offset = 0; offset < kMeanWindow; offset += 3) {
            total += threes[x + offset];
        }
        mean[x] = total / kArea;
    }
}

} // namespace

void boxMean(const cv::Mat1b& picture, cv::Mat1b& mean) {
    const int reach = kMeanWindow / 2;
    cv::Mat1b padded;
    cv::copyMakeBorder(picture, padded, reach, reach, reach, reach, cv::BORDER_DEFAULT | cv::BORDER_ISOLATED);
    mean.create(picture.size());
    const std::vector<uchar> none(padded.cols);
    std::vector<std::uint16_t> sums(padded.cols);
    std::vector<std::uint16_t> threes(padded.cols);
    for (int y = 0; y < padded.rows; ++y) {
        slideDown(padded[y], y < kMeanWindow ? none.data() : padded[y - kMeanWindow], padded.cols,
                  sums.data());
        if (y + 1 >= kMeanWindow) {
            meanAcross(sums.data(), mean.cols, threes.data(), mean[y + 1 - kMeanWindow]);
        }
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

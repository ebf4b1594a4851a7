#include "page/mean_front.h"

#include "digits/planes.h"
#include "page/thresholds.h"

#include <opencv2/core.hpp>

namespace sudokucam::page {
namespace {

/// How much darker each cell's middle is than the ring around it, minus the mean over all cells.
cv::Mat1f middleDarkness(const cv::Mat& front) {
    using digits::kCellPixels;
    cv::Mat1f darkness;
    for (int y = kCellPixels / 2; y + kCellPixels < front.rows; y += kCellPixels) {
        for (int x = kCellPixels / 2; x + kCellPixels < front.cols; x += kCellPixels) {
            darkness.push_back(static_cast<float>(cv::mean(front({x + 5, y + 5, 22, 22}))[1] -
                                                  cv::mean(front({x + 10, y + 8, 12, 16}))[1]));
        }
    }
    return cv::Mat(darkness - cv::mean(darkness));
}

bool looksUnchanged(const cv::Mat& before, const cv::Mat& after) {
    const cv::Mat1f first = middleDarkness(before);
    const cv::Mat1f second = middleDarkness(after);
    return first.dot(second) > kThresholds.thumbnail.unchanged * cv::norm(first) * cv::norm(second);
}

} // namespace

cv::Mat3b MeanFront::add(const cv::Mat3b& front) {
    constexpr int kMostFrames = 8;
    const cv::Mat3f fresh = front;
    frames_ =
        mean_.size() == front.size() && looksUnchanged(mean_, fresh) ? std::min(frames_ + 1, kMostFrames) : 1;
    mean_ = frames_ == 1 ? fresh : cv::Mat3f(cv::Mat(mean_ + (fresh - mean_) / frames_));
    return mean_;
}

} // namespace sudokucam::page

#include "overlay/heat.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <numeric>

namespace sudokucam::overlay {

QColor heatColour(double share) {
    static const cv::Mat3b scale = [] {
        cv::Mat1b levels(1, 256);
        std::iota(levels.begin(), levels.end(), 0);
        cv::Mat3b colours;
        cv::applyColorMap(levels, colours, cv::COLORMAP_INFERNO);
        return colours;
    }();
    const cv::Vec3b bgr = scale(0, std::clamp(qRound(share * 255), 0, 255));
    return {bgr[2], bgr[1], bgr[0]};
}

} // namespace sudokucam::overlay

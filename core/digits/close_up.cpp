#include "digits/close_up.h"

#include "digits/look.h"
#include "digits/thresholds.h"
#include "mesh/opencv_geometry.h"
#include "mesh/statistics.h"

namespace sudokucam::digits {

cv::Mat1b closeUp(const mesh::Pyramid& pyramid, const mesh::Mesh& mesh, const mesh::Quad& part, int side) {
    mesh::Quad cell;
    std::ranges::transform(part, cell.begin(), [&](cv::Point2f corner) { return mesh.toPicture(corner); });
    int level = 0;
    while (level + 1 < pyramid.levelCount() && cv::norm(cell[1] - cell[0]) / (2 << level) > 0.75 * side) {
        ++level;
    }
    const float far = side - 0.5F;
    const mesh::Quad square{{{-0.5F, -0.5F}, {far, -0.5F}, {far, far}, {-0.5F, far}}};
    mesh::Quad reduced;
    std::ranges::transform(cell, reduced.begin(), [level](cv::Point2f corner) {
        return (corner + cv::Point2f(0.5F, 0.5F)) / (1 << level) - cv::Point2f(0.5F, 0.5F);
    });
    cv::Mat1b pixels;
    cv::warpPerspective(pyramid.level(level), pixels,
                        cv::getPerspectiveTransform(square.data(), reduced.data()), {side, side},
                        cv::INTER_LINEAR | cv::WARP_INVERSE_MAP, cv::BORDER_REPLICATE);

    // Ink takes less room than its ground, so it draws the mean away from the median.
    const int inset = cvRound(kThresholds.evening.inset * side);
    const cv::Mat1b inner = pixels(cv::Rect(inset, inset, side - 2 * inset, side - 2 * inset));
    if (cv::mean(inner)[0] > mesh::median(std::vector<uchar>(inner.begin(), inner.end()))) {
        cv::bitwise_not(pixels, pixels);
    }
    return evenedOut(pixels);
}

mesh::Quad cornersOf(const cv::Rect2f& box) {
    return {box.tl(), {box.br().x, box.y}, box.br(), {box.x, box.br().y}};
}

} // namespace sudokucam::digits

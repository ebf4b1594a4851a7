#include "digits/onnx_network.h"

#include "digits/look.h"
#include "digits/thresholds.h"
#include "mesh/opencv_geometry.h"
#include "mesh/statistics.h"

#include <opencv2/dnn.hpp>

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

struct OnnxNetwork::Parts {
    cv::dnn::Net net;
    cv::Mat output;
};

OnnxNetwork::OnnxNetwork(std::string_view onnx)
    : parts_(std::make_unique<Parts>(Parts{cv::dnn::readNetFromONNX(onnx.data(), onnx.size()), {}})) {}

OnnxNetwork::~OnnxNetwork() = default;

// One picture at a time, since a change in the size of a batch makes OpenCV lay the network out anew.
std::span<const float> OnnxNetwork::run(const cv::Mat1b& picture) {
    cv::Mat input;
    picture.convertTo(input, CV_32F, 1. / 255);
    parts_->net.setInput(input.reshape(1, std::vector{1, 1, picture.rows, picture.cols}));
    parts_->output = parts_->net.forward();
    return {parts_->output.ptr<float>(), parts_->output.total()};
}

} // namespace sudokucam::digits

#include "digits/onnx_network.h"

#include <opencv2/dnn.hpp>

namespace sudokucam::digits {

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

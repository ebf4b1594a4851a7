#include "digits/onnx_network.h"

#include <opencv2/dnn.hpp>

namespace sudokucam::digits {

struct OnnxNetwork::Parts {
    cv::dnn::Net net;
    cv::Mat input;
    cv::Mat output;
};

OnnxNetwork::OnnxNetwork(std::string_view onnx)
    : parts_(std::make_unique<Parts>(Parts{cv::dnn::readNetFromONNX(onnx.data(), onnx.size()), {}, {}})) {}

OnnxNetwork::~OnnxNetwork() = default;

std::span<const float> OnnxNetwork::run(const cv::Mat& picture) {
    cv::dnn::blobFromImage(picture, parts_->input);
    parts_->net.setInput(parts_->input);
    parts_->output = parts_->net.forward();
    return {parts_->output.ptr<float>(), parts_->output.total()};
}

} // namespace sudokucam::digits

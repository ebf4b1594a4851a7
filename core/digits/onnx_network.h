#pragma once

#include <opencv2/core/mat.hpp>

#include <memory>
#include <span>
#include <string_view>

namespace sudokucam::digits {

/// A convolutional network that takes one picture of floats. An instance serves one thread.
class OnnxNetwork {
public:
    explicit OnnxNetwork(std::string_view onnx);
    ~OnnxNetwork();

    /// The result lasts until the next call.
    std::span<const float> run(const cv::Mat& picture);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace sudokucam::digits

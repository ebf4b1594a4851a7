#pragma once

#include <opencv2/core/mat.hpp>

#include <memory>
#include <span>
#include <string_view>

namespace sudokucam::digits {

/// A CNN that takes one picture of floats. It is not thread-safe.
class OnnxNetwork {
public:
    explicit OnnxNetwork(std::string_view onnx);
    ~OnnxNetwork();

    /// The result is valid until the next call.
    std::span<const float> run(const cv::Mat& picture);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace sudokucam::digits

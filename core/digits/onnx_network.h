#pragma once

#include "mesh/mesh.h"
#include "mesh/pyramid.h"

#include <opencv2/core/mat.hpp>

#include <memory>
#include <span>
#include <string_view>

namespace sudokucam::digits {

/// A network's input: part of a grid, in grid coordinates, evened out whether its ink is dark or light.
cv::Mat1b closeUp(const mesh::Pyramid& pyramid, const mesh::Mesh& mesh, const mesh::Quad& part, int side);

/// The corners of a box, clockwise from its top left.
mesh::Quad cornersOf(const cv::Rect2f& box);

/// A convolutional network that takes one grey picture. An instance serves one thread.
class OnnxNetwork {
public:
    explicit OnnxNetwork(std::string_view onnx);
    ~OnnxNetwork();

    /// The result lasts until the next call.
    std::span<const float> run(const cv::Mat1b& picture);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace sudokucam::digits

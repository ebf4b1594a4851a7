#include "digits/cage_marks.h"

#include "digits/onnx_network.h"
#include "embedded_models.h"

#include <algorithm>

namespace sudokucam::digits {

cv::Mat1b closeUpOfSum(const mesh::Pyramid& pyramid, const mesh::Mesh& mesh, cv::Point cell) {
    constexpr float kBefore = 0.07F; // cells
    constexpr float kSpan = 0.62F;
    return closeUp(pyramid, mesh, cornersOf({cell.x - kBefore, cell.y - kBefore, kSpan, kSpan}), kSumPixels);
}

SumCosts readSum(const cv::Mat1b& corner) {
    thread_local OnnxNetwork network(embedded::sums());
    const std::span<const float> scores = network.run(corner);
    SumCosts costs{};
    CV_Assert(scores.size() == costs.size());
    std::ranges::transform(scores, costs.begin(),
                           [best = std::ranges::max(scores)](float score) { return best - score; });
    return costs;
}

cv::Mat1b closeUpOfBorder(const mesh::Pyramid& pyramid, const mesh::Mesh& mesh, cv::Point cell,
                          mesh::Axis axis) {
    constexpr float kReach = 0.3F;  // cells to either side
    constexpr float kLength = 0.8F; // cells
    mesh::Quad part = cornersOf({1 - kReach, (1 - kLength) / 2, 2 * kReach, kLength});
    for (cv::Point2f& corner : part) {
        corner = cv::Point2f(cell) + mesh::gridPoint(axis, corner.x, corner.y);
    }
    return closeUp(pyramid, mesh, part, kBorderPixels);
}

float readBorder(const cv::Mat1b& line) {
    thread_local OnnxNetwork network(embedded::borders());
    const std::span<const float> scores = network.run(line);
    CV_Assert(scores.size() == 2);
    return scores[1] - scores[0];
}

} // namespace sudokucam::digits

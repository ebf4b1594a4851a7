#include "digits/look.h"

#include "digits/onnx_network.h"
#include "digits/thresholds.h"
#include "embedded_models.h"
#include "mesh/statistics.h"

namespace sudokucam::digits {

cv::Mat1b evenedOut(const cv::Mat1b& cell) {
    constexpr auto kLevels = kThresholds.evening;
    const int inset = cvRound(kLevels.inset * static_cast<float>(cell.cols));
    const cv::Mat1b inner = cell(cv::Rect(inset, inset, cell.cols - 2 * inset, cell.rows - 2 * inset));
    const std::vector<uchar> levels(inner.begin(), inner.end());
    const int paper = mesh::quantile(levels, kLevels.paperQuantile);
    const int depth = paper - *std::min_element(levels.begin(), levels.end());
    const double gain = kLevels.inkRange / (depth + kLevels.leastDepth);
    cv::Mat1b evened;
    cell.convertTo(evened, CV_8U, -gain, kLevels.paperLevel + gain * paper);
    return evened;
}

Look lookAt(const cv::Mat1b& evenedCell) {
    thread_local OnnxNetwork network(embedded::looks());
    const std::span<const float> scores = network.run(evenedCell);
    CV_Assert(scores.size() == kFormCount + kDigitCount + 1);
    Look look;
    std::ranges::copy(scores.first(kFormCount), look.formLogs.begin());
    std::ranges::transform(scores.subspan(kFormCount, kDigitCount), look.costs.begin(), std::negate());
    return {logSoftmax(look.formLogs), normalised(look.costs), scores.back()};
}

} // namespace sudokucam::digits

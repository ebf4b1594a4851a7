#include "digits/look.h"

#include "digits/onnx_network.h"
#include "digits/thresholds.h"
#include "embedded_models.h"

#include <algorithm>
#include <numeric>

namespace sudokucam::digits {
namespace {

/// Each is loaded when it is first needed.
OnnxNetwork& networkFor(Expecting expecting) {
    if (expecting == Expecting::print) {
        thread_local OnnxNetwork print(embedded::print());
        return print;
    }
    thread_local OnnxNetwork looks(embedded::looks());
    return looks;
}

} // namespace

cv::Mat1b evenedOut(const cv::Mat1b& cell) {
    constexpr auto kLevels = kThresholds.evening;
    const int inset = cvRound(kLevels.inset * static_cast<float>(cell.cols));
    const cv::Mat1b inner = cell(cv::Rect(inset, inset, cell.cols - 2 * inset, cell.rows - 2 * inset));
    std::array<int, 256> counts{};
    for (int y = 0; y < inner.rows; ++y) {
        std::for_each_n(inner[y], inner.cols, [&](uchar level) { ++counts[level]; });
    }
    std::partial_sum(counts.begin(), counts.end(), counts.begin());
    const auto levelAt = [&](double share) {
        return static_cast<int>(std::ranges::upper_bound(counts, cvRound(share * (counts.back() - 1))) -
                                counts.begin());
    };
    const int paper = levelAt(kLevels.paperQuantile);
    const int depth = paper - levelAt(0);
    const double gain = kLevels.inkRange / (depth + kLevels.leastDepth);
    cv::Mat1b evened;
    cell.convertTo(evened, CV_8U, -gain, kLevels.paperLevel + gain * paper);
    return evened;
}

Look lookAt(const cv::Mat1b& evenedCell, Expecting expecting) {
    const std::span<const float> scores = networkFor(expecting).run(evenedCell);
    CV_Assert(scores.size() == kFormCount + kDigitCount + 1);
    Look look;
    std::ranges::copy(scores.first(kFormCount), look.formLogs.begin());
    std::ranges::transform(scores.subspan(kFormCount, kDigitCount), look.costs.begin(), std::negate());
    return {logSoftmax(look.formLogs), normalised(look.costs), scores.back()};
}

} // namespace sudokucam::digits

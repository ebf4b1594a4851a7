#include "digits/notes.h"

#include "digits/look.h"
#include "digits/onnx_network.h"
#include "digits/thresholds.h"
#include "embedded_models.h"
#include "mesh/opencv_geometry.h"
#include "mesh/statistics.h"

namespace sudokucam::digits {

cv::Mat1b closeUp(const mesh::Pyramid& pyramid, const mesh::Quad& cell) {
    int level = 0;
    while (level + 1 < pyramid.levelCount() &&
           cv::norm(cell[1] - cell[0]) / (2 << level) > 0.75 * kNotePixels) {
        ++level;
    }
    constexpr float kFar = kNotePixels - 0.5F;
    const mesh::Quad square{{{-0.5F, -0.5F}, {kFar, -0.5F}, {kFar, kFar}, {-0.5F, kFar}}};
    mesh::Quad reduced;
    std::ranges::transform(cell, reduced.begin(), [level](cv::Point2f corner) {
        return (corner + cv::Point2f(0.5F, 0.5F)) / (1 << level) - cv::Point2f(0.5F, 0.5F);
    });
    cv::Mat1b pixels;
    cv::warpPerspective(
        pyramid.level(level), pixels, cv::getPerspectiveTransform(square.data(), reduced.data()),
        {kNotePixels, kNotePixels}, cv::INTER_LINEAR | cv::WARP_INVERSE_MAP, cv::BORDER_REPLICATE);

    // Ink takes less room than its ground, so it draws the mean away from the median.
    const int inset = cvRound(kThresholds.evening.inset * kNotePixels);
    const cv::Mat1b inner = pixels(cv::Rect(inset, inset, kNotePixels - 2 * inset, kNotePixels - 2 * inset));
    if (cv::mean(inner)[0] > mesh::median(std::vector<uchar>(inner.begin(), inner.end()))) {
        cv::bitwise_not(pixels, pixels);
    }
    return evenedOut(pixels);
}

NoteOdds readNotes(const cv::Mat1b& cellCloseUp) {
    thread_local OnnxNetwork network(embedded::notes());
    const std::span<const float> scores = network.run(cellCloseUp);
    CV_Assert(scores.size() == kDigitCount);
    NoteOdds odds{};
    std::ranges::copy(scores, odds.begin());
    return odds;
}

} // namespace sudokucam::digits

#include "digits/fine_print.h"

#include "digits/onnx_network.h"
#include "embedded_models.h"
#include "mesh/opencv_geometry.h"
#include "mesh/statistics.h"

#include <cstring>
#include <opencv2/core/utils/tls.hpp>

namespace sudokucam::digits {
namespace {

constexpr int kSide = 48; // pixels

/// Makes the ink light on a dark background, with the paper and the strongest ink at fixed levels.
cv::Mat1b withNormalContrast(const cv::Mat1b& pixels) {
    constexpr int kInset = 8;          // pixels that lines may darken
    constexpr double kLeastDepth = 10; // grey levels added to the contrast, so that noise is not amplified
    constexpr double kPaperLevel = 64;
    constexpr double kInkRange = 140;
    const cv::Mat1b inner = pixels(cv::Rect(kInset, kInset, kSide - 2 * kInset, kSide - 2 * kInset)).clone();
    const std::vector<uchar> levels(inner[0], inner[0] + inner.total());
    // Ink covers less area than the background, so it pulls the mean away from the median.
    const bool isLight = cv::mean(inner)[0] > mesh::median(levels);
    const int paper = mesh::quantile(levels, isLight ? 0.3 : 0.7);
    const int ink = isLight ? std::ranges::max(levels) : std::ranges::min(levels);
    const double gain = (isLight ? kInkRange : -kInkRange) / (std::abs(paper - ink) + kLeastDepth);
    cv::Mat1b result;
    pixels.convertTo(result, CV_8U, gain, kPaperLevel - gain * paper);
    return result;
}

/// The box is in grid coordinates.
cv::Mat1b closeUp(const mesh::Pyramid& pyramid, const mesh::Mesh& mesh, const cv::Rect2f& box) {
    mesh::Quad corners{box.tl(), {box.br().x, box.y}, box.br(), {box.x, box.br().y}};
    std::ranges::transform(corners, corners.begin(),
                           [&](cv::Point2f corner) { return mesh.toPicture(corner); });
    int level = 0;
    while (level + 1 < pyramid.levelCount() &&
           cv::norm(corners[1] - corners[0]) / (2 << level) > 0.75 * kSide) {
        ++level;
    }
    std::ranges::transform(corners, corners.begin(), [level](cv::Point2f corner) {
        return (corner + cv::Point2f(0.5F, 0.5F)) / (1 << level) - cv::Point2f(0.5F, 0.5F);
    });
    constexpr float kFar = kSide - 0.5F;
    const mesh::Quad square{{{-0.5F, -0.5F}, {kFar, -0.5F}, {kFar, kFar}, {-0.5F, kFar}}};
    cv::Mat1b pixels;
    cv::warpPerspective(pyramid.level(level), pixels,
                        cv::getPerspectiveTransform(square.data(), corners.data()), {kSide, kSide},
                        cv::INTER_LINEAR | cv::WARP_INVERSE_MAP, cv::BORDER_REPLICATE);
    return withNormalContrast(pixels);
}

struct Scores {
    std::array<float, kLargestSum + 1> sums;
    std::array<float, kDigitCount> notes;
    std::array<float, kDigitCount> entries;
};

Scores scoresOf(const cv::Mat1b& closeUp) {
    static cv::TLSData<std::optional<OnnxNetwork>> own; // for each thread
    OnnxNetwork& network = own.getRef() ? *own.getRef() : own.getRef().emplace(embedded::fine_print());
    cv::Mat1f input;
    closeUp.convertTo(input, CV_32F, 1. / 255);
    Scores scores{};
    std::memcpy(&scores, network.run(input).data(), sizeof scores);
    return scores;
}

template <std::size_t Count>
std::array<float, Count> costsOf(std::array<float, Count> scores) {
    std::ranges::transform(scores, scores.begin(),
                           [best = std::ranges::max(scores)](float score) { return best - score; });
    return scores;
}

} // namespace

cv::Mat1b closeUpOfSum(const mesh::Pyramid& pyramid, const mesh::Mesh& mesh, cv::Point cell) {
    constexpr float kBefore = 0.07F; // cells
    constexpr float kSpan = 0.62F;
    return closeUp(pyramid, mesh, {cell.x - kBefore, cell.y - kBefore, kSpan, kSpan});
}

cv::Mat1b closeUpOfNotes(const mesh::Pyramid& pyramid, const mesh::Mesh& mesh, cv::Point cell) {
    return closeUp(pyramid, mesh, {cell, cv::Size2f(1, 1)});
}

cv::Mat1b closeUpOfEntry(const mesh::Pyramid& pyramid, const mesh::Mesh& mesh, cv::Point cell) {
    constexpr float kOverflow = 0.08F; // cells, since people write across the lines
    return closeUp(pyramid, mesh,
                   {cell.x - kOverflow, cell.y - kOverflow, 1 + 2 * kOverflow, 1 + 2 * kOverflow});
}

SumCosts readSum(const cv::Mat1b& closeUp) {
    return costsOf(scoresOf(closeUp).sums);
}

NoteOdds readNotes(const cv::Mat1b& closeUp) {
    return scoresOf(closeUp).notes;
}

DigitCosts readEntry(const cv::Mat1b& closeUp) {
    return costsOf(scoresOf(closeUp).entries);
}

} // namespace sudokucam::digits

#include "digits/cell_ink.h"

#include "digits/thresholds.h"

#include <Eigen/Core>
#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace sudokucam::digits {
namespace {

constexpr int kLast = kCellPixels - 1;

/// The grid line's ink in one row or column: its lightest stretch, since a digit darkens only part of it.
template <int AlongStep>
int lineLevel(const std::uint8_t* start) {
    int lightest = 255 * kThresholds.ink.lineStretch;
    for (int from = kThresholds.ink.lineEnd;
         from + kThresholds.ink.lineStretch <= kCellPixels - kThresholds.ink.lineEnd;
         from += kThresholds.ink.lineStretch) {
        int sum = 0;
        for (int step = from; step < from + kThresholds.ink.lineStretch; ++step) {
            sum += start[step * AlongStep];
        }
        lightest = std::min(lightest, sum);
    }
    return lightest / kThresholds.ink.lineStretch;
}

/// The lower tercile of 6 by 6 samples.
int paperLevel(const CellInk& ink) {
    std::array<std::uint8_t, 36> samples{};
    for (std::size_t index = 0; index < samples.size(); ++index) {
        samples[index] = ink[(6 + 4 * (index / 6)) * kCellPixels + 6 + 4 * (index % 6)];
    }
    std::ranges::nth_element(samples, samples.begin() + samples.size() / 3);
    return samples[samples.size() / 3];
}

} // namespace

SUDOKUCAM_FOR_EACH_PROCESSOR cv::Mat1b measureInk(const cv::Mat1b& front) {
    CV_Assert(front.cols % kCellPixels == 0);
    cv::Mat1b smooth;
    cv::GaussianBlur(front, smooth, {3, 3}, 0);
    constexpr int kWindow = kThresholds.ink.paperWindow;
    cv::Mat1b ink;
    cv::morphologyEx(smooth, ink, cv::MORPH_CLOSE, cv::Mat1b::ones(kWindow, kWindow));
    std::transform(ink.data, ink.data + ink.total(), smooth.data, ink.data, [](float paper, float grey) {
        // NOLINTNEXTLINE(bugprone-incorrect-roundings): never negative
        return static_cast<int>((paper - grey) * 255 / (paper + kThresholds.ink.blackLevel) + 0.5F);
    });
    return ink;
}

SUDOKUCAM_FOR_EACH_PROCESSOR CellInk clearLines(const cv::Mat1b& viewInk, cv::Point corner) {
    CellInk ink{};
    for (int y = 0; y < kCellPixels; ++y) {
        std::copy_n(&viewInk(corner.y + y, corner.x), kCellPixels, &ink[y * kCellPixels]);
    }
    const int paper = paperLevel(ink);

    std::array<std::int16_t, kCellPixels> rowLevels{};
    std::array<std::int16_t, kCellPixels> columnLevels{};
    for (int depth = 0; depth < kThresholds.ink.lineReach; ++depth) {
        for (const int place : {depth, kLast - depth}) {
            const bool isFrame = depth < kThresholds.ink.frame;
            rowLevels[place] = isFrame ? 255 : std::max(0, lineLevel<1>(&ink[place * kCellPixels]) - paper);
            columnLevels[place] = isFrame ? 255 : std::max(0, lineLevel<kCellPixels>(&ink[place]) - paper);
        }
    }
    for (int y = 0; y < kCellPixels; ++y) {
        const auto level = static_cast<std::int16_t>(paper + rowLevels[y]);
        for (int x = 0; x < kCellPixels; ++x) {
            std::uint8_t& pixel = ink[y * kCellPixels + x];
            pixel = std::max<std::int16_t>(0, pixel - level - columnLevels[x]);
        }
    }
    return ink;
}

int darkestInMiddle(const CellInk& ink) {
    constexpr int kInset = kThresholds.ink.lineReach;
    const auto pixels = Eigen::Array<std::uint8_t, kCellPixels, kCellPixels>::Map(ink.data());
    return pixels.block<kCellPixels - 2 * kInset, kCellPixels - 2 * kInset>(kInset, kInset).maxCoeff();
}

} // namespace sudokucam::digits

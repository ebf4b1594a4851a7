#include "page/sketch.h"

#include "digits/cell_ink.h"
#include "page/thresholds.h"

#include <algorithm>

namespace sudokucam::page {

Sketch sketchOf(const FrontView& view, puzzle::Cell cell) {
    constexpr int kSide = 4;
    constexpr int kBlock = 5; // pixels
    constexpr int kInset = (digits::kCellPixels - kSide * kBlock) / 2;
    const cv::Point corner = cellPixels(cell).tl() + cv::Point(kInset, kInset);
    Sketch sketch{};
    for (int row = 0; row < kSide; ++row) {
        std::array<std::uint16_t, static_cast<std::size_t>(kSide) * kBlock> columns{};
        for (int y = 0; y < kBlock; ++y) {
            const uchar* pixels = &view.front(corner.y + row * kBlock + y, corner.x);
            std::transform(columns.begin(), columns.end(), pixels, columns.begin(), std::plus());
        }
        for (std::size_t x = 0; x < columns.size(); ++x) {
            sketch[static_cast<std::size_t>(row) * kSide + x / kBlock] += columns[x];
        }
    }
    const float paper = std::ranges::max(sketch) + 1;
    std::ranges::transform(sketch, sketch.begin(), [paper](float sum) { return 1 - sum / paper; });
    return sketch;
}

bool hasChanged(const Sketch& before, const Sketch& after) {
    const float darkest = std::max(std::ranges::max(before), std::ranges::max(after));
    const float most = kThresholds.sketch.changedShare * darkest + kThresholds.sketch.noise;
    return !std::ranges::equal(before, after, [most](float a, float b) { return std::abs(a - b) < most; });
}

} // namespace sudokucam::page

#include "page/sketch.h"

#include "digits/cell_ink.h"
#include "page/thresholds.h"

#include <algorithm>
#include <numeric>

namespace sudokucam::page {

Sketch sketchOf(const FrontView& view, puzzle::Cell cell) {
    constexpr int kSide = 4;
    constexpr int kBlock = 5; // pixels
    constexpr int kInset = (digits::kCellPixels - kSide * kBlock) / 2;
    const cv::Point corner = cellPixels(cell).tl() + cv::Point(kInset, kInset);
    Sketch sketch{};
    for (int y = 0; y < kSide * kBlock; ++y) {
        const uchar* pixels = &view.front(corner.y + y, corner.x);
        for (int block = 0; block < kSide; ++block, pixels += kBlock) {
            sketch[y / kBlock * kSide + block] += static_cast<float>(std::reduce(pixels, pixels + kBlock, 0));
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

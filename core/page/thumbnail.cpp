#include "page/thumbnail.h"

#include "digits/cell_ink.h"
#include "page/thresholds.h"

#include <algorithm>
#include <numeric>

namespace sudokucam::page {

Thumbnail thumbnailOf(const FrontView& view, puzzle::Cell cell) {
    constexpr int kSide = 4;
    constexpr int kBlock = 5; // pixels
    constexpr int kInset = (digits::kCellPixels - kSide * kBlock) / 2;
    const cv::Point corner = cellPixels(cell).tl() + cv::Point(kInset, kInset);
    Thumbnail blocks{};
    for (int y = 0; y < kSide * kBlock; ++y) {
        const uchar* pixels = &view.front(corner.y + y, corner.x);
        for (int block = 0; block < kSide; ++block, pixels += kBlock) {
            blocks[y / kBlock * kSide + block] += static_cast<float>(std::reduce(pixels, pixels + kBlock, 0));
        }
    }
    const float paper = std::ranges::max(blocks) + 1;
    std::ranges::transform(blocks, blocks.begin(), [paper](float sum) { return 1 - sum / paper; });
    return blocks;
}

bool hasChanged(const Thumbnail& before, const Thumbnail& after) {
    const float darkest = std::max(std::ranges::max(before), std::ranges::max(after));
    const float most = kThresholds.thumbnail.changedShare * darkest + kThresholds.thumbnail.noise;
    return !std::ranges::equal(before, after, [most](float a, float b) { return std::abs(a - b) < most; });
}

} // namespace sudokucam::page

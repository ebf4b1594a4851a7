#include "page/traits.h"

#include <bit>
#include <cmath>

namespace sudokucam::page {
namespace {

constexpr float kDarknessFloor = 0.01F; // contrast

/// Twice the area over the outline's length, in pixels.
float strokeThickness(const digits::CellMask& mask) {
    int area = 0;
    int outline = 0;
    for (int y = 1; y < digits::kCellPixels; ++y) {
        if ((mask[y] | mask[y - 1]) != 0) {
            area += std::popcount(mask[y]);
            outline += std::popcount(mask[y] ^ mask[y - 1]) + std::popcount(mask[y] ^ (mask[y] << 1U));
        }
    }
    return 2.F * area / outline;
}

/// How far right the ink leans for each step up.
float slantOf(const digits::Glyph& glyph) {
    constexpr float kMiddle = (digits::kPatchSide - 1) / 2.F;
    std::array<float, digits::kPatchSide> leaning{};
    std::array<float, digits::kPatchSide> tall{};
    for (int y = 0; y < digits::kPatchSide; ++y) {
        for (int x = 0; x < digits::kPatchSide; ++x) {
            leaning[x] += glyph.patch[y * digits::kPatchSide + x] * (kMiddle - y);
            tall[x] += glyph.patch[y * digits::kPatchSide + x] * (kMiddle - y) * (kMiddle - y);
        }
    }
    float lean = 0;
    float spread = 1;
    for (int x = 0; x < digits::kPatchSide; ++x) {
        lean += leaning[x] * (x - kMiddle);
        spread += tall[x];
    }
    return lean / spread * glyph.window.width / glyph.window.height;
}

} // namespace

float darknessOf(float contrast) {
    return std::log(contrast + kDarknessFloor);
}

Traits traitsOf(const Mark& mark) {
    const cv::Rect2f& bounds = mark.glyph.bounds;
    return {bounds.height,
            bounds.width,
            bounds.x + bounds.width / 2,
            bounds.y + bounds.height / 2,
            darknessOf(mark.glyph.contrast),
            mark.hue.x,
            mark.hue.y,
            std::log(strokeThickness(mark.glyph.mask)),
            slantOf(mark.glyph)};
}

} // namespace sudokucam::page

#include "page/glyph_distances.h"

#include "digits/vectors.h"

#include <cmath>

namespace sudokucam::page {
namespace {

constexpr float kSamplingDistance = 0.006F; // what two perfect copies differ by, on different pixels

using Thumbnail = std::array<float, digits::kPatchSize / 4>;

Thumbnail thumbnailOf(const digits::Patch& patch) {
    constexpr int kSide = digits::kPatchSide / 2;
    Thumbnail small{};
    for (int y = 0; y < kSide; ++y) {
        for (int x = 0; x < kSide; ++x) {
            const float* corner = &patch[2 * (y * digits::kPatchSide + x)];
            small[y * kSide + x] =
                corner[0] + corner[1] + corner[digits::kPatchSide] + corner[digits::kPatchSide + 1];
        }
    }
    return digits::standardised(small);
}

} // namespace

cv::Mat1f logDistances(std::span<const digits::Glyph* const> glyphs) {
    std::vector<Thumbnail> patches;
    patches.reserve(glyphs.size());
    for (const digits::Glyph* glyph : glyphs) {
        patches.push_back(thumbnailOf(glyph->patch));
    }
    const auto count = static_cast<int>(glyphs.size());
    cv::Mat1f distances(count, count, 1.F);
    for (int a = 0; a < count; ++a) {
        for (int b = 0; b < a; ++b) {
            distances(a, b) = distances(b, a) =
                std::log(1 - digits::dot(patches[a], patches[b]) + kSamplingDistance);
        }
    }
    return distances;
}

} // namespace sudokucam::page

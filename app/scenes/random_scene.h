#pragma once

#include "synth/scene.h"
#include "synth/variant_style.h"

#include <span>

namespace sudokucam::synth {

/// The ranges that random scenes are sampled from.
struct SceneRange {
    cv::Size size{640, 480};
    float smallestGrid = 200; ///< Pixels.
    float maxTilt = 30;       ///< Degrees.
    float maxBend = 0.6F;     ///< Cells.
    /// Scales blur, noise and bad light. At 0.5 a person reads every scene with ease, at 1 nearly all.
    float harshness = 1;
    bool anyWayUp = true; ///< Any rotation, and mirrored now and then.
};

/// A photo of the clues in one of the typefaces, with the whole grid in view. The seed determines the scene.
Scene randomScene(std::uint64_t seed, const puzzle::Board& clues, std::span<const Typeface> typefaces,
                  const SceneRange& range);

/// A random photo of a puzzle of any layout, in a publisher's style. Blur scales with its smallest print.
std::pair<Scene, VariantStyle> randomScene(std::uint64_t seed, const puzzle::Layout& layout,
                                           const puzzle::Board& clues, std::span<const Typeface> typefaces,
                                           const SceneRange& range);

} // namespace sudokucam::synth

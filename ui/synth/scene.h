#pragma once

#include "synth/optics.h"
#include "synth/page.h"
#include "synth/pose.h"

#include <cstdint>
#include <optional>

namespace sudokucam::synth {

/// In page coordinates.
struct Finger {
    cv::Point2f base;
    cv::Point2f tip;
    float width = 1.2F;
    cv::Vec3b skin{120, 150, 205}; ///< BGR.
};

/// Everything about one photo of a puzzle. The defaults give a clean, upright one.
struct Scene {
    puzzle::Board clues;
    PageStyle style;
    cv::Size size{640, 480};
    Pose pose{.centre = {300, 260}, .gridSize = 360, .bow = {}};
    std::optional<Finger> finger;
    std::optional<cv::Rect2f> slip; ///< Blank paper lying on the page, in page coordinates.
    std::vector<Scribble> covers;   ///< Shapes in plain colours that lie on the page or just above it.
    bool isFocusOnCovers = false;   ///< Keeps the covers sharp, however blurred the page is.
    Lighting lighting;
    Optics optics;
    std::uint64_t seed = 0; ///< For the backdrop and the noise.
};

cv::Mat3b photograph(const Scene& scene);

} // namespace sudokucam::synth

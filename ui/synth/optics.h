#pragma once

#include <opencv2/core/mat.hpp>

#include <cstdint>

namespace sudokucam::synth {

/// The light on a scene. Places and lengths are fractions of the picture's size.
struct Lighting {
    float exposure = 1;
    float haze = 0;        ///< Share of the contrast lost to stray light.
    cv::Point2f gradient;  ///< Change in brightness across the picture.
    float shadowDepth = 0; ///< Share of the light that a shadow with a straight edge takes.
    cv::Point2f shadowEdge{0.5F, 0.5F};
    float shadowAngle = 0; ///< Radians.
    float glare = 0;       ///< Share of white at the middle of a reflection; over 1 burns it out.
    cv::Point2f glareCentre{0.5F, 0.5F};
    float glareRadius = 0.1F;
    cv::Vec3f tint{};    ///< Change in blue, green and red, as a share.
    cv::Vec3f rimTint{}; ///< Extra tint at half the picture's size from `middle`.
    float vignette = 0;  ///< Share of the light lost at half the picture's size from `middle`.
    cv::Point2f middle{0.5F, 0.5F};

    [[nodiscard]] float glareAt(cv::Point2f place) const;
};

/// What a cheap camera does to a picture. Lengths are in pixels.
struct Optics {
    float blur = 0.6F;  ///< Gaussian sigma.
    float defocus = 0;  ///< Radius of the circle of confusion.
    cv::Point2f motion; ///< Movement during the exposure.
    float sideBlur = 0; ///< Extra Gaussian sigma at half the picture's size from `sharpestAt`.
    cv::Point2f sharpestAt{0.5F, 0.5F};
    float fringe = 0; ///< Chromatic aberration: red is scaled up by this share, and blue down.
    float noise = 0;  ///< Sigma, in grey levels.
    float sharpening = 0;
    int jpegQuality = 0; ///< 0 for no compression.
};

void applyLighting(cv::Mat3b& picture, const Lighting& lighting);
/// The lens blurs, and then the sensor and the encoder add their faults.
void applyLens(cv::Mat3b& picture, const Optics& optics);
void applySensor(cv::Mat3b& picture, const Optics& optics, std::uint64_t seed);

} // namespace sudokucam::synth

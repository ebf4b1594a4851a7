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
};

/// What a cheap camera does to a picture. Lengths are in pixels.
struct Optics {
    float blur = 0.6F;  ///< Gaussian sigma.
    float defocus = 0;  ///< Radius of the circle of confusion.
    cv::Point2f motion; ///< During the exposure.
    float noise = 0;    ///< Sigma, in grey levels.
    float sharpening = 0;
    int jpegQuality = 0; ///< 0 for no compression.
};

void applyLighting(cv::Mat3b& picture, const Lighting& lighting);
void applyOptics(cv::Mat3b& picture, const Optics& optics, std::uint64_t seed);

} // namespace sudokucam::synth

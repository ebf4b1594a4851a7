#pragma once

#include "digits/cell_ink.h"
#include "mesh/rectify.h"

// The page network's input. Must match the trainer's app/train/networks/pages.py.
namespace sudokucam::digits {

/// A grid from the front, with half a cell of margin.
inline constexpr mesh::Sampling kPageSampling{kCellPixels, kCellPixels / 2};

/// The statistics by which a page's pixels are normalised.
struct Levels {
    cv::Vec3f median;
    float contrast = 0; ///< The standard deviation of the grey from its local mean.
};

struct Planes {
    cv::Mat4f pixels; ///< The colour minus the median, and the grey minus its local mean.
    Levels levels;
};

/// `front` is whole cells, sampled by kPageSampling. For part of a page, pass the whole page's levels.
Planes planesOf(const cv::Mat3b& front, const std::optional<Levels>& levels = {});

} // namespace sudokucam::digits

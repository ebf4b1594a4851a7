#pragma once

#include "digits/cell_ink.h"
#include "mesh/rectify.h"

// The page network's input. app/train/networks/pages.py makes the same.
namespace sudokucam::digits {

/// A grid from the front, with half a cell of margin.
inline constexpr mesh::Sampling kPageSampling{kCellPixels, kCellPixels / 2};

/// What a page's pixels are measured against.
struct Levels {
    cv::Vec3f median;
    float contrast = 0; ///< The deviation of the grey from its local mean.
};

struct Planes {
    cv::Mat4f pixels; ///< The colour less the median, and the grey less its local mean.
    Levels levels;
};

/// The front is of whole cells, by kPageSampling. A part of a page takes the levels of the whole.
Planes planesOf(const cv::Mat3b& front, const std::optional<Levels>& levels = {});

} // namespace sudokucam::digits

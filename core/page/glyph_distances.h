#pragma once

#include "digits/glyph.h"

#include <opencv2/core/mat.hpp>

#include <span>

namespace sudokucam::page {

/// How unlike each pair of glyphs is: the log of one minus their correlation, at half the resolution, where a
/// shift of a pixel matters less. A glyph's distance to itself is larger than any other.
cv::Mat1f logDistances(std::span<const digits::Glyph* const> glyphs);

} // namespace sudokucam::page

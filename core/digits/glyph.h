#pragma once

#include "digits/cell_ink.h"

#include <opencv2/core/types.hpp>

#include <array>
#include <cstdint>
#include <optional>

namespace sudokucam::digits {

inline constexpr int kPatchSide = 20;
inline constexpr int kPatchSize = kPatchSide * kPatchSide;

/// A glyph's grey ink, row by row, centred and scaled by its moments: 0 is paper, 1 its darkest.
using Patch = std::array<float, kPatchSize>;

/// A bit for each pixel of a cell: bit x of element y.
using CellMask = std::array<std::uint32_t, kCellPixels>;

/// The mark in the middle of a cell. Places and lengths are in cells, from the cell's top-left corner.
struct Glyph {
    Patch patch{};
    cv::Rect2f window; ///< What the patch spans.
    cv::Rect2f bounds; ///< Of the mask.
    CellMask mask{};
    float contrast = 0;  ///< Its darkest ink, 0..1.
    float sharpness = 0; ///< The steepest change of ink between two pixels, as a share of the contrast.

    [[nodiscard]] cv::Point2f centre() const { return (bounds.tl() + bounds.br()) / 2; }
};

/// Nothing when no ink reaches the middle of the cell. Rotating or mirroring the cell does so to the result.
std::optional<Glyph> findGlyph(const CellInk& ink);

} // namespace sudokucam::digits

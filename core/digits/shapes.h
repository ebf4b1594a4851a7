#pragma once

#include "digits/glyph.h"
#include "digits/templates.h"

namespace sudokucam::digits {

/// Byröd's features of the thresholded glyph, in the order of his table.
inline constexpr int kShapeFeatureCount = 13;
using ShapeFeatures = std::array<float, kShapeFeatureCount>;

ShapeFeatures shapeFeatures(const Patch& patch);

/// Nearest neighbour on the shape features.
struct ShapeModel {
    cv::Mat1f weights; ///< One row: for each feature, one over its deviation within a digit.
    /// Two rows: the mean third moments, across and down, of a 6 and of a 9, weighted.
    cv::Mat1f sixAndNine;
    Templates templates; ///< Of weighted features.

    [[nodiscard]] ShapeFeatures weighted(ShapeFeatures features) const;

    /// If the nearest template is a 6 or a 9, the third moments alone choose between the two.
    [[nodiscard]] Distances distancesTo(const Patch& patch) const;
};

inline constexpr int kThirdMomentAcross = 9; ///< Index into ShapeFeatures; the vertical moment is next.

} // namespace sudokucam::digits

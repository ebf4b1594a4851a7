#pragma once

#include "digits/evidence.h"

#include <opencv2/core/mat.hpp>

#include <span>

namespace sudokucam::digits {

/// Squared distances to the nearest template of each digit.
using Distances = std::array<float, kDigitCount>;

/// Trained examples of the digits in a feature space, and the calibration from distances to costs.
struct Templates {
    static constexpr int kBlock = 16; ///< Each digit's count of templates is a multiple of this.

    /// A column for each template: those of 1, then as many of 2, and so on.
    cv::Mat1f columns;
    /// A digit's cost is steepness * log(distance + softness). This has the heavy tails of a Student's t
    /// distribution, so that a glyph far from every template gets a weak vote.
    float steepness = 1;
    float softness = 1;
    /// One printed digit in a hundred is further than this from its own templates.
    float strangeDistance = 1;

    [[nodiscard]] Distances distancesTo(std::span<const float> features) const;

    [[nodiscard]] DigitCosts costsOf(const Distances& distances) const;
};

} // namespace sudokucam::digits

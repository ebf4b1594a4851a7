#pragma once

#include "digits/evidence.h"

#include <opencv2/core/mat.hpp>

#include <cmath>

namespace sudokucam::digits {

/// What a cell's pixels show, whatever the rest of the page is like.
enum class Form { bare, typeset, written, notes, struckOut, damaged };
inline constexpr int kFormCount = 6;

/// What the convolutional network makes of one cell. It costs about ten times as much as the zones.
struct Look {
    std::array<float, kFormCount> formLogs{}; ///< The log of each Form's probability.
    DigitCosts costs{};
    float turnedOdds = 0; ///< Nats for its lying any way but upright.

    [[nodiscard]] float logOf(Form form) const { return formLogs[static_cast<std::size_t>(form)]; }
    /// The probability that it shows a digit.
    [[nodiscard]] float digitShare() const {
        return std::exp(logOf(Form::typeset)) + std::exp(logOf(Form::written));
    }
};

/// The network's input: a cell of a front view, with its paper and its darkest ink at fixed levels.
cv::Mat1b evenedOut(const cv::Mat1b& cell);

/// The network for print knows what a spot can hide, and is poorer at handwriting.
enum class Expecting { anything, print };

Look lookAt(const cv::Mat1b& evenedCell, Expecting expecting);

} // namespace sudokucam::digits

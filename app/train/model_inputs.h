#pragma once

#include <opencv2/core/mat.hpp>

namespace sudokucam::train {

/// The models' inputs for one photo. Each fit records them, so that a test can tell when the code that
/// computes them has changed since the fit.
struct ModelInputs {
    cv::Mat3b front;    ///< The rectified page, for the page network.
    cv::Mat1b closeUps; ///< The first cell's sum close-up, above its notes close-up.
    cv::Mat1f glyphs;   ///< A row for each clue of the first row: its zone, shape and pixel features.
};

/// The photo is tests/app/train/recorded/photo.jpg.
ModelInputs modelInputsOf(const cv::Mat3b& photo);

} // namespace sudokucam::train

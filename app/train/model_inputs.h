#pragma once

#include <opencv2/core/mat.hpp>

namespace sudokucam::train {

/// What the models are given for one photo. Each fit records its own, so that a test can tell when the code
/// that makes them has changed since.
struct ModelInputs {
    cv::Mat3b front;    ///< The page network's.
    cv::Mat1b closeUps; ///< Of the first cell: of its sum, and below that of its notes.
    cv::Mat1f glyphs;   ///< A row for each of the first row's clues: its zones, shapes and pixels.
};

/// The photo is tests/app/train/recorded/photo.jpg.
ModelInputs modelInputsOf(const cv::Mat3b& photo);

} // namespace sudokucam::train

#pragma once

#include <QString>
#include <opencv2/core/mat.hpp>

#include <optional>

namespace sudokucam::media {

/// The first picture of a TIFF that has 16 bits a sample or is grey with transparency, put together from
/// libtiff's raw samples: Qt, OpenCV and libtiff's own conversion each misread some of these.
/// Nothing for any other TIFF, and empty if it is damaged. Throws store::FileError beyond the size limit.
std::optional<cv::Mat3b> decodeTiffSamples(const QString& path);

} // namespace sudokucam::media

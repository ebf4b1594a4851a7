#pragma once

#include "synth/page.h"
#include "synth/pose.h"

#include <opencv2/core/mat.hpp>

#include <cstdint>

namespace sudokucam::synth {

/// A room behind the page: a wall with shelves and frames on it.
cv::Mat3b paintBackdrop(cv::Size size, std::uint64_t seed);

/// Lays the page over the picture.
void placePage(cv::Mat3b& picture, const Page& page, const Pose& pose);

/// A finger from `base` to `tip`, `width` pixels wide.
void placeFinger(cv::Mat3b& picture, cv::Point2f base, cv::Point2f tip, float width,
                 const cv::Vec3b& skin = {120, 150, 205});

} // namespace sudokucam::synth

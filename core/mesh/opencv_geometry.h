#pragma once

// Contours, hulls, moments and transforms: part of imgproc until OpenCV 5 gave them a module.

#include <opencv2/imgproc.hpp>

#if CV_VERSION_MAJOR >= 5
#include <opencv2/geometry.hpp>
#endif

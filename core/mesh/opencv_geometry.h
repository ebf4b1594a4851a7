#pragma once

// Contours, hulls, moments and transforms: OpenCV 5 moved them from imgproc to the geometry module.

#include <opencv2/imgproc.hpp>

#if CV_VERSION_MAJOR >= 5
#include <opencv2/geometry.hpp>
#endif

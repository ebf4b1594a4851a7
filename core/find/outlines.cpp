#include "find/outlines.h"

#include "find/thresholds.h"
#include "mesh/opencv_geometry.h"

#include <algorithm>
#include <cmath>

namespace sudokucam::find {
namespace {

bool spans(const Outline& outline, int side) {
    if (outline.size() < 4) {
        return false;
    }
    const cv::Rect bounds = cv::boundingRect(outline);
    return bounds.width >= side && bounds.height >= side;
}

} // namespace

Outlines traceOutlines(const cv::Mat1b& ink) {
    // Asking OpenCV for the hierarchy as well takes time quadratic in the number of holes.
    std::vector<Outline> contours;
    cv::findContours(ink, contours, cv::RETR_LIST, cv::CHAIN_APPROX_SIMPLE);
    Outlines outlines;
    for (Outline& contour : contours) {
        if (!spans(contour, kThresholds.outlines.smallestCell)) {
            continue;
        }
        const bool isHole = cv::contourArea(contour, true) > 0;
        if (isHole) {
            outlines.holes.push_back(std::move(contour));
        } else if (spans(contour, kThresholds.outlines.narrowestGrid)) {
            WhiteBorder border;
            cv::convexHull(contour, border.hull);
            border.area = cv::contourArea(border.hull);
            border.path = std::move(contour);
            if (border.area >= kThresholds.outlines.smallestGrid * kThresholds.outlines.smallestGrid) {
                outlines.borders.push_back(std::move(border));
            }
        }
    }
    for (WhiteBorder& border : outlines.borders) {
        const cv::Rect bounds = cv::boundingRect(border.hull);
        for (const Outline& hole : outlines.holes) {
            border.holes += static_cast<int>(bounds.contains(hole.front()));
        }
    }
    const auto priority = [](const WhiteBorder& border) {
        return (std::min(border.holes, kThresholds.outlines.enoughHoles) + 1) * std::sqrt(border.area);
    };
    std::stable_sort(outlines.borders.begin(), outlines.borders.end(),
                     [&](const WhiteBorder& a, const WhiteBorder& b) { return priority(a) > priority(b); });
    return outlines;
}

} // namespace sudokucam::find

#pragma once

#include "mesh/pyramid.h"

namespace sudokucam::find {

/// A reduced picture and its adaptive threshold: what both finders work on.
struct InkMap {
    cv::Mat1b grey;       ///< Lightly smoothed, dark on light.
    cv::Mat1b ink;        ///< 255 where a pixel is darker than its surroundings.
    cv::Mat1b withoutInk; ///< Scratch space.
    cv::Point2f scale;    ///< Picture pixels per map pixel.

    [[nodiscard]] cv::Point2f toPicture(cv::Point2f point) const {
        return {(point.x + 0.5F) * scale.x - 0.5F, (point.y + 0.5F) * scale.y - 0.5F};
    }
};

/// Thresholds the picture at about `pixelCount` pixels, reusing the map's buffers.
void mapInk(const mesh::Pyramid& pyramid, int pixelCount, mesh::Polarity polarity, InkMap& map);

} // namespace sudokucam::find

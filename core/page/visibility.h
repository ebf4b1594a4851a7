#pragma once

#include "page/cell_colours.h"
#include "page/front_view.h"

namespace sudokucam::page {

/// Whatever hides a cell hides its lines too, which a tint or a shadow does not.
puzzle::PerCell<Visibility> judgeVisibility(const mesh::LocatedGrid& located, const CellColours& colours,
                                            const puzzle::PerCell<cv::Vec3f>& tints,
                                            const cv::Mat3b& picture);

} // namespace sudokucam::page

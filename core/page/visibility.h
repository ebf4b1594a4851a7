#pragma once

#include "page/cell_colours.h"
#include "page/front_view.h"

#include <functional>

namespace sudokucam::page {

/// See FrontView::tint.
using TintOf = std::function<cv::Vec3f(puzzle::Cell)>;

/// Whatever hides a cell hides its lines too, which a tint or a shadow does not.
puzzle::PerCell<Visibility> judgeVisibility(const mesh::LocatedGrid& located, const CellColours& colours,
                                            const TintOf& tintOfCell, const cv::Mat3b& picture);

} // namespace sudokucam::page

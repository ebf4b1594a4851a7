#pragma once

#include "scan/cell_colours.h"
#include "scan/sheet.h"

namespace sudokucam::scan {

/// Whatever hides a cell hides its lines too, which a tint or a shadow does not.
puzzle::PerCell<Visibility> judgeVisibility(const grid::LocatedGrid& located, const CellColours& colours,
                                            cv::Size picture);

} // namespace sudokucam::scan

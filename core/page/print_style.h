#pragma once

#include "page/sorting.h"

namespace sudokucam::page {

/// What the clues of one grid have in common. Lengths are in cells.
struct PrintStyle {
    float contrast = 0;
    float noise = 0; ///< The contrast of a bare cell.
    float height = 0;
    cv::Point2f centre{0.5F, 0.5F};
    float sharpness = 0;
    int count = 0; ///< Of the legible clues that it was measured on.
};

/// There is an opinion and a sorting for each mark.
PrintStyle printStyleOf(const PageInk& marks, const std::vector<digits::Opinion>& opinions,
                        const std::vector<InkOdds>& sortings);

} // namespace sudokucam::page

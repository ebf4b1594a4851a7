#pragma once

#include "page/sorting.h"

namespace sudokucam::page {

/// Most setters place their clues alike under a half turn. Where the sure marks show that, each mark's
/// opposite is further evidence of whether it is print. There is a sorting for each mark.
void weighSymmetry(const FrontView& view, const PageInk& marks, std::span<InkOdds> sortings);

} // namespace sudokucam::page

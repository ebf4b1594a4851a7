#pragma once

#include "page/front_view.h"

namespace sudokucam::page {

/// The darkness, 0 to 1, of 4 by 4 blocks inside a cell: cheap, and enough to tell that its ink has changed.
using Thumbnail = std::array<float, 16>;

Thumbnail thumbnailOf(const FrontView& view, puzzle::Cell cell);

/// Whether they differ by more than light, noise and a little blur explain.
bool hasChanged(const Thumbnail& before, const Thumbnail& after);

} // namespace sudokucam::page

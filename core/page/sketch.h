#pragma once

#include "page/front_view.h"

namespace sudokucam::page {

/// The darkness, 0 to 1, of 4 by 4 blocks inside a cell: cheap, and enough to tell that its ink has changed.
using Sketch = std::array<float, 16>;

Sketch sketchOf(const FrontView& view, puzzle::Cell cell);

/// Whether they differ by more than light, noise and a little blur explain.
bool hasChanged(const Sketch& before, const Sketch& after);

} // namespace sudokucam::page

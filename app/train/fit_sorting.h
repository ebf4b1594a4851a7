#pragma once

#include "filled_pages.h"

namespace sudokucam::train {

/// Fits `strokes` and `sorter`, for the digit readers that the models already hold.
void fitSorting(std::span<const FilledPage> training, std::span<const FilledPage> calibration,
                digits::Models& models);

/// The share of marks that are rightly told to be print or not.
double sortingAccuracy(std::span<const FilledPage> pages, const digits::Models& models);

} // namespace sudokucam::train

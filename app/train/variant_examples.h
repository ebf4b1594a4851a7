#pragma once

#include "train/labelled_pages.h"
#include "train/records.h"

namespace sudokucam::train {

/// The `.symbols` of a page with more than nine digits, or the `.sums` and `.borders` of a killer.
Records variantExamples(std::uint64_t seed, const Materials& materials);

} // namespace sudokucam::train

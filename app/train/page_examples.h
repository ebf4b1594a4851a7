#pragma once

#include "train/labelled_pages.h"
#include "train/records.h"

namespace sudokucam::train {

/// One rectified page with its labels, whose suffix has its side, and the close-ups of its fine print.
/// networks/pages.py and networks/fit_fine_print.py read them.
Records pageExample(std::uint64_t seed, const Materials& materials);

/// The same, or nothing if the page is no app's screen.
Records screenExample(std::uint64_t seed, const Materials& materials);

} // namespace sudokucam::train

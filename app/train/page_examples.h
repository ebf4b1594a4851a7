#pragma once

#include "train/labelled_pages.h"
#include "train/records.h"

namespace sudokucam::train {

/// One rectified page with its labels (suffix .sideN), and close-ups of its sums and notes (.sums, .notes).
/// networks/pages.py and networks/fit_fine_print.py read them.
Records pageExample(std::uint64_t seed, const Materials& materials);

/// Like pageExample, but empty unless the page is an app's screen.
Records screenExample(std::uint64_t seed, const Materials& materials);

/// A close-up of each cell of a written page, after its digit or CellLabel::kNoLabel (suffix .entries).
Records writtenExample(std::uint64_t seed, const Materials& materials);

} // namespace sudokucam::train

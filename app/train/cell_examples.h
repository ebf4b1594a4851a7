#pragma once

#include "train/labelled_pages.h"
#include "train/records.h"

namespace sudokucam::train {

/// Photographs a page, and cuts it up with the scanner's own code into the `.marks` and `.notes` that
/// cells/examples.py reads.
Records cellExamples(std::uint64_t seed, const Materials& materials);

/// The same for a page of spotted digits, whose marks go to `.spotted`.
Records spottedExamples(std::uint64_t seed, const Materials& materials);

} // namespace sudokucam::train

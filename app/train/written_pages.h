#pragma once

#include "train/labelled_pages.h"

namespace sudokucam::train {

/// A classic page that many hands have filled in, often faintly or messily. Only the symbols are labelled,
/// and a digit that is struck out has none.
LabelledPage drawWrittenPage(std::uint64_t seed, const Materials& materials);

} // namespace sudokucam::train

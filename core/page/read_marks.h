#pragma once

#include "digits/reader_choice.h"
#include "page/marks.h"
#include "page/reading.h"

namespace sudokucam::page {

/// The view is the right way up.
Reading readMarks(const FrontView& view, const PageInk& marks, digits::Reader reader);

} // namespace sudokucam::page

#pragma once

#include "page/read_marks.h"

namespace sudokucam::page {

/// A view set the right way up, and read.
struct Inspection {
    digits::Turn turn; ///< What it took.
    FrontView view;
    PageInk marks;
    Reading reading;
};

/// For a view that may lie any way up.
Inspection inspect(const FrontView& view, digits::Reader reader, Care care = Care::full);

/// For a view known to be upright.
Inspection inspectUpright(FrontView view, digits::Reader reader, const Attention& attention = {});

} // namespace sudokucam::page

#pragma once

#include "page/read_marks.h"

namespace sudokucam::page {

/// A view set the right way up, and read.
struct Inspection {
    digits::Turn turn; ///< What it took.
    FrontView view;
    PageInk marks;
    Reading reading;

    /// Whether its clues are blurred one way, as by a shake. Reading::sharpness sees only the sharpest way.
    [[nodiscard]] bool isSmeared() const;
};

/// For a view that may lie any way up. It reads the marks of the rules too.
Inspection inspect(const FrontView& view, digits::Reader reader, Care care = Care::full,
                   const std::optional<FoundCages>& cages = {});

/// For an upright view of a killer. It needs no clues, so handwriting is never taken for a puzzle copied out.
Inspection inspectKiller(FrontView view, digits::Reader reader, const Attention& attention);

/// For a view known to be upright.
Inspection inspectUpright(FrontView view, digits::Reader reader, const Attention& attention,
                          std::optional<digits::Alphabet> alphabet = {});

} // namespace sudokucam::page

#pragma once

#include "digits/symbols.h"
#include "page/cell_odds.h"
#include "page/marks.h"
#include <optional>
#include <vector>

namespace sudokucam::page {

struct WideMarks {
    std::vector<CellOdds> odds;               ///< One for each mark.
    std::optional<digits::Alphabet> alphabet; ///< Nothing if the clues leave it open.
};

/// Reads the marks of an upright grid with more than nine digits, in the alphabet that is given or that
/// fits them best. What is typeset is a clue there.
WideMarks readWideMarks(const FrontView& view, const PageInk& marks,
                        std::optional<digits::Alphabet> alphabet);

} // namespace sudokucam::page

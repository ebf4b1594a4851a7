#pragma once

#include "digits/evidence.h"
#include "page/front_view.h"
#include "puzzle/same_puzzle.h"
#include "verdict/attempt.h"

#include <opencv2/core/matx.hpp>

namespace sudokucam::verdict {

enum class Content {
    empty,
    clue,
    unknown,
    gap ///< Between a samurai's grids.
};

struct CellReading {
    Content content = Content::unknown;
    puzzle::Digit digit{}; ///< The clue; for an unknown cell the best guess, if there is one.
    float confidence = 0;  ///< The reader's probability of that reading, 0..1.
    Attempt attempt{};     ///< Where there is no clue.
    bool doubtful = false;
    bool repaired = false;  ///< The puzzle's rules overruled the reader's first choice.
    bool corrected = false; ///< By the user.
    bool covered = false;   ///< Hidden or out of view in this frame: draw nothing here.
    cv::Vec3b paper{};      ///< BGR of the cell's background in this frame.
    page::Visibility visibility = page::Visibility::clear; ///< In this frame.
};

puzzle::Tally tallyOf(const puzzle::PerCell<CellReading>& cells);

/// Reads one cell from its own evidence, without regard to the rules.
CellReading readCell(const std::optional<digits::Evidence>& evidence);

puzzle::SeenClues seenClues(const puzzle::PerCell<CellReading>& cells);

} // namespace sudokucam::verdict

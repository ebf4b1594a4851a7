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
    bool repaired = false;  ///< The layout overturned the reader's first choice.
    bool corrected = false; ///< By the user.
    bool covered = false;   ///< Hidden or out of view in this frame: draw nothing here.
    cv::Vec3b paper{};      ///< BGR of the cell's background in this frame.
    page::Visibility visibility = page::Visibility::clear; ///< In this frame.
};

enum class Check {
    none, ///< No entries, or no solution.
    mistakes,
    correct, ///< Every entry passed, and no cell is out of sight.
    unsure
};

/// How the player's attempt stands.
struct Tally {
    Check check = Check::none;
    int entries = 0;
    int wrong = 0;
    int unreadable = 0;
    int unseen = 0; ///< Cells that may hold an entry.
    int open = 0;   ///< Cells with neither a clue nor an entry.
};

Tally tallyOf(const puzzle::PerCell<CellReading>& cells);

/// One cell as its evidence alone has it.
CellReading readCell(const std::optional<digits::Evidence>& evidence);

puzzle::SeenClues seenClues(const puzzle::PerCell<CellReading>& cells);

} // namespace sudokucam::verdict

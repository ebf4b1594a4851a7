#pragma once

#include "wording/message.h"

namespace sudokucam::puzzle {
struct Tally;
}

namespace sudokucam::wording {

/// Sums up the player's entries without naming a digit: "2 mistakes". Needs at least one entry.
Message describeTally(const puzzle::Tally& tally);

} // namespace sudokucam::wording

#pragma once

#include "wording/message.h"

namespace sudokucam::puzzle {
struct Tally;
}

namespace sudokucam::wording {

/// How the player's entries stand, without any digit: "2 mistakes". There is at least one entry.
Message describeTally(const puzzle::Tally& tally);

} // namespace sudokucam::wording

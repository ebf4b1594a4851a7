#pragma once

#include "wording/message.h"

namespace sudokucam::verdict {
struct Tally;
}

namespace sudokucam::wording {

/// How the player's entries stand, without any digit: "2 mistakes". There is at least one entry.
Message describeTally(const verdict::Tally& tally);

} // namespace sudokucam::wording

#pragma once

#include "notation/lines.h"
#include "notation/text_item.h"

namespace sudokucam::notation {

/// Reads SadMan's `[Puzzle]` section and the sections after it. Consumes nothing if no other section follows.
std::optional<std::vector<TextItem>> readSadman(Lines& lines);

} // namespace sudokucam::notation

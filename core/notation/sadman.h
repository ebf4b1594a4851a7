#pragma once

#include "notation/lines.h"
#include "notation/text_item.h"

namespace sudokucam::notation {

/// SadMan's `[Puzzle]` and the sections after it. Takes nothing unless there are some.
std::optional<std::vector<TextItem>> readSadman(Lines& lines);

} // namespace sudokucam::notation

#pragma once

#include "game/workbench.h"
#include "wording/message.h"

namespace sudokucam::wording {

/// News of an earlier picture must not pass for news of the one on show.
Message describeBoard(const game::Workbench& workbench, bool isOfEarlierPicture = false);

/// For a list of recent puzzles.
QString titleOf(const game::Game& game);

/// For a screen reader.
QString describeCell(const game::BoardFace& face, puzzle::Cell cell);

} // namespace sudokucam::wording

#pragma once

#include "game/workbench.h"
#include "wording/message.h"

namespace sudokucam::wording {

Message describeBoard(const game::Workbench& workbench);

/// For a list of recent puzzles.
QString titleOf(const game::Game& game);

/// For a screen reader.
QString describeCell(const game::BoardFace& face, puzzle::Cell cell);

} // namespace sudokucam::wording

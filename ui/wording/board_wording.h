#pragma once

#include "game/game_model.h"
#include "wording/message.h"

namespace sudokucam::wording {

/// The message under the board. With `isOfEarlierPicture` it is headed "The last puzzle", so that it is not
/// taken for the result of the current picture.
Message describeBoard(const game::GameModel& gameModel, bool isOfEarlierPicture = false);

/// The game's line in the list of recent puzzles.
QString titleOf(const game::Game& game);

/// A cell's position and contents, for a screen reader.
QString describeCell(const game::BoardState& boardState, puzzle::Cell cell);

} // namespace sudokucam::wording

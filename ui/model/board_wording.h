#pragma once

#include "model/board_face.h"
#include "model/message.h"

namespace sudokucam::model {

Message describeBoard(const Worksheet& sheet, const BoardFace& face, Reveal reveal);

/// The outcome of Check, without any digit.
Message describeCheck(const BoardFace& face);

/// For a list of recent puzzles.
QString titleOf(const Worksheet& sheet);

/// For a screen reader.
QString describeCell(const BoardFace& face, puzzle::Cell cell);

} // namespace sudokucam::model

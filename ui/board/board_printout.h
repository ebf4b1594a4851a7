#pragma once

#include "game/board_face.h"

#include <QByteArray>

class QPagedPaintDevice;

namespace sudokucam::board {

/// The clues on the first page. If the board shows more digits than those, they are on a second.
/// False if the device cannot be painted on.
bool printBoard(QPagedPaintDevice& device, const game::BoardFace& face);

QByteArray boardAsPdf(const game::BoardFace& face);

} // namespace sudokucam::board

#pragma once

#include "game/board_face.h"

#include <QByteArray>

class QPagedPaintDevice;

namespace sudokucam::board {

/// Prints the clues on one page and, if the board shows entries, notes or answers, the filled board on a
/// second. Returns false if the device cannot be painted on.
bool printBoard(QPagedPaintDevice& device, const game::BoardFace& face);

QByteArray boardAsPdf(const game::BoardFace& face);

} // namespace sudokucam::board

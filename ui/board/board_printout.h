#pragma once

#include "game/board_state.h"

#include <QByteArray>

class QPagedPaintDevice;

namespace sudokucam::board {

/// Prints the clues on one page and, if the board shows entries, notes or answers, the filled board on a
/// second. Returns false if the device cannot be painted on.
bool printBoard(QPagedPaintDevice& device, const game::BoardState& boardState);

QByteArray boardAsPdf(const game::BoardState& boardState);

} // namespace sudokucam::board

#pragma once

#include "model/board_face.h"

#include <QByteArray>

class QPagedPaintDevice;

namespace sudokucam::window {

/// The clues on the first page. If the board shows more digits than those, they are on a second.
/// False if the device cannot be painted on.
bool printBoard(QPagedPaintDevice& device, const model::BoardFace& face);

QByteArray boardAsPdf(const model::BoardFace& face);

} // namespace sudokucam::window

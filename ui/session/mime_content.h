#pragma once

// What there is to open in something pasted or dropped.

#include "capture/network_address.h"

#include <QImage>

#include <optional>

class QMimeData;

namespace sudokucam::session {

/// The first file on this computer, given as a URL or as a path in text. The disk is not asked.
std::optional<QString> fileIn(const QMimeData& data);

/// That of a network camera. A link that holds a puzzle is none, and is never fetched.
std::optional<capture::NetworkAddress> addressIn(const QMimeData& data);

/// Null if there is none.
QImage pictureIn(const QMimeData& data);

/// What to read as puzzle text. Beside a picture or an address it must hold a puzzle, as a spreadsheet's
/// cells do.
std::optional<QString> puzzleTextIn(const QMimeData& data);

/// Quick enough to ask while something is being dragged.
bool holdsSomethingToOpen(const QMimeData& data);

} // namespace sudokucam::session

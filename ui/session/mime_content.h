#pragma once

// Finds what can be opened in pasted or dropped data.

#include "capture/network_address.h"

#include <QImage>

#include <optional>

class QMimeData;

namespace sudokucam::session {

/// The first local file, given as a URL or as a path in text. It does not check that the file exists.
std::optional<QString> fileIn(const QMimeData& data);

/// A network camera's address. A link that holds a puzzle does not count, and is never fetched.
std::optional<capture::NetworkAddress> addressIn(const QMimeData& data);

/// Null if there is none.
QImage pictureIn(const QMimeData& data);

/// The text to parse as a puzzle. Text that comes with a picture or a URL counts only if it does hold a
/// puzzle, as cells copied from a spreadsheet may.
std::optional<QString> puzzleTextIn(const QMimeData& data);

/// Quick enough to ask while something is being dragged.
bool holdsSomethingToOpen(const QMimeData& data);

} // namespace sudokucam::session

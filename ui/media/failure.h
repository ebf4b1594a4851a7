#pragma once

#include <QSize>
#include <QString>

#include <exception>

namespace sudokucam::media {

/// For the user, without a full stop: "memory ran out".
QString describeCause(const std::exception& error);

/// The same in one line, after the file that the error names, or else after `subject`.
QString describeFailure(const QString& subject, const std::exception& error);

/// For when a decoder has failed and will not say why. Throws std::bad_alloc if it can have had no room.
void requireMemoryToDecode(QSize size);

} // namespace sudokucam::media

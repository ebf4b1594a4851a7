#pragma once

#include <QCoreApplication>
#include <QSize>

#include <exception>

namespace sudokucam::media {

struct MediaText {
    Q_DECLARE_TR_FUNCTIONS(MediaText)
};

/// For the user, without a full stop: "memory ran out".
QString describeCause(const std::exception& error);

/// That cause, after the name of the file in the error, or else after `subject`.
QString describeFailure(const QString& subject, const std::exception& error);

/// For when a decoder has failed and will not say why. Throws std::bad_alloc if it can have had no room.
void requireMemoryToDecode(QSize size);

} // namespace sudokucam::media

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

/// The text of a FileError, or else `subject` followed by the cause.
QString describeFailure(const QString& subject, const std::exception& error);

/// Call after a decoder fails without a reason. Throws std::bad_alloc if memory for that size is lacking.
void requireMemoryToDecode(QSize size);

} // namespace sudokucam::media

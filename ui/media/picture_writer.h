#pragma once

#include <QImage>

namespace sudokucam::media {

/// Whether the path ends in an extension that savePicture knows.
bool namesWritablePicture(const QString& path);

/// Writes the file atomically, in the format that the extension names. Throws FileError.
void savePicture(const QImage& image, const QString& path, const QString& comment = {});

} // namespace sudokucam::media

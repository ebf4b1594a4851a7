#pragma once

#include "media/input_file.h"

#include <QImage>

namespace sudokucam::media {

/// Whether it is a still picture in HEIC or AVIF. A sequence counts as a video.
bool isHeif(InputFile& file);

/// The main picture, turned as the file says. Throws store::FileError.
QImage decodeHeif(const QString& path);

} // namespace sudokucam::media

#pragma once

#include "media/media_file.h"

namespace sudokucam::media {

/// A video that `isCutOff` gives the frames that it has, and then the error. Throws FileError.
std::unique_ptr<MediaFile> openVideoFile(const QString& path, bool isCutOff);

} // namespace sudokucam::media

#pragma once

#include "media/media_file.h"

#include <string_view>

namespace sudokucam::media {

/// Its frames are its pages. `bytes` is the content of the file. Throws FileError.
std::unique_ptr<MediaFile> openPdfFile(const QString& path, std::string_view bytes);

} // namespace sudokucam::media

#pragma once

#include "media/media_file.h"

#include <string_view>

namespace sudokucam::media {

/// Decodes `bytes`, the content of the file at `path`, at full size. Throws FileError.
std::unique_ptr<MediaFile> openPictureFile(const QString& path, std::string_view bytes);

} // namespace sudokucam::media

#pragma once

#include "media/input_file.h"
#include "media/media_file.h"

namespace sudokucam::media {

/// Its frames are its pages. Throws store::FileError.
std::unique_ptr<MediaFile> openPdfFile(std::unique_ptr<InputFile> file);

} // namespace sudokucam::media

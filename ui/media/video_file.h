#pragma once

#include "media/input_file.h"
#include "media/media_file.h"

namespace sudokucam::media {

/// A video that is cut off gives the frames that it has, and then the error. Throws store::FileError.
std::unique_ptr<MediaFile> openVideoFile(std::unique_ptr<InputFile> file);

} // namespace sudokucam::media

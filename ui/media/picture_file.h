#pragma once

#include "media/input_file.h"
#include "media/media_file.h"

namespace sudokucam::media {

/// Whether a format's files begin with a mark of their own. Those of TGA, WBMP and ICO do not.
enum class Signature { present, absent };

/// Decodes the picture at full size. Null if the file is in no such format. Throws store::FileError.
std::unique_ptr<MediaFile> openPictureFile(InputFile& file, Signature signature);

} // namespace sudokucam::media

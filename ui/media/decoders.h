#pragma once

#include "media/input_file.h"
#include "media/media_file.h"

#include <QImage>

// The decoders that openMediaFile chooses from. Each throws store::FileError.
namespace sudokucam::media {

/// Whether a format's files begin with a magic number. TGA, WBMP and ICO files do not.
enum class Signature { present, absent };

/// Decodes the picture at full size. Null if the file is in no such format.
std::unique_ptr<MediaFile> openPictureFile(InputFile& file, Signature signature);

/// Decodes HEIC or AVIF, and turns it upright. Null if the file is neither.
QImage decodeHeif(InputFile& file);

std::unique_ptr<MediaFile> openPdfFile(std::unique_ptr<InputFile> file);

/// A truncated video gives the frames that it has, and then throws if the demuxer noticed the truncation.
std::unique_ptr<MediaFile> openVideoFile(std::unique_ptr<InputFile> file);

} // namespace sudokucam::media

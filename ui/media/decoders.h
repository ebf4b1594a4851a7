#pragma once

#include "media/input_file.h"
#include "media/media_file.h"

#include <QImage>

// What openMediaFile chooses from. Each throws store::FileError.
namespace sudokucam::media {

/// Whether a format's files begin with a mark of their own. Those of TGA, WBMP and ICO do not.
enum class Signature { present, absent };

/// Decodes the picture at full size. Null if the file is in no such format.
std::unique_ptr<MediaFile> openPictureFile(InputFile& file, Signature signature);

/// HEIC and AVIF, upright. Null if the file is neither.
QImage decodeHeif(InputFile& file);

std::unique_ptr<MediaFile> openPdfFile(std::unique_ptr<InputFile> file);

/// A video that is cut off gives the frames that it has, and then the demuxer's complaint if it has one.
std::unique_ptr<MediaFile> openVideoFile(std::unique_ptr<InputFile> file);

} // namespace sudokucam::media

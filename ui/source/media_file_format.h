#pragma once

#include <QSize>

#include <string_view>

namespace sudokucam::source {

/// The file formats that need more than an attempt to decode them.
enum class FileFormat {
    other,
    jpeg,
    png,
    tiff,
    bmp,
    gif,
    heif,
    pdf,
    mp4, ///< And QuickTime.
    matroska,
    avi,
    otherVideo
};

/// By content; `bytes` is the whole file.
FileFormat formatOf(std::string_view bytes);

bool isVideo(FileFormat format);

/// Whether the file stops before the end that its own structure announces. Decoders of these formats make up
/// the rest, or stop early, without a word.
bool endsEarly(std::string_view bytes);

/// From a BMP's header, which Qt will not read if the picture is very large.
QSize sizeOfBmp(std::string_view bytes);

/// Whether a JPEG's picture is built up in several passes.
bool isProgressiveJpeg(std::string_view bytes);

} // namespace sudokucam::source

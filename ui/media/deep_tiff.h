#pragma once

#include <QImage>

#include <optional>

namespace sudokucam::media {

/// The first picture of a TIFF with 16 bits a sample, turned as the file says; nothing for any other TIFF.
/// Qt misreads these if they are in planes, in CMYK, or grey with transparency. Throws FileError.
std::optional<QImage> decodeDeepTiff(const QString& path);

} // namespace sudokucam::media

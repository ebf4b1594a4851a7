#pragma once

#include <QImage>

#include <string_view>

namespace sudokucam::media {

/// `orientation` is 1 to 8, as EXIF and TIFF number them. Any other turns nothing.
QImage turnedUpright(const QImage& image, int orientation);

/// Turns the picture of a PNG or WebP file as its EXIF says. Qt does that for JPEG and TIFF alone.
QImage turnedAsExifSays(const QImage& image, std::string_view bytes);

} // namespace sudokucam::media

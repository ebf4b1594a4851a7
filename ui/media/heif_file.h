#pragma once

#include <QImage>

#include <string_view>

namespace sudokucam::media {

/// The main picture of an HEIC or AVIF file, turned as the file says. Throws FileError.
QImage decodeHeif(const QString& path, std::string_view bytes);

} // namespace sudokucam::media

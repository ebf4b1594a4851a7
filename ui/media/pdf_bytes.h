#pragma once

#include <QSize>

#include <string_view>

namespace sudokucam::media {

/// Without decoding anything. A page is drawn small, but its pictures are first decoded whole.
QSize largestPictureInPdf(std::string_view bytes);

/// A PDF made for the web states its length, and its first pages open without the rest. 0 for any other.
qint64 statedLengthOfPdf(std::string_view bytes);

} // namespace sudokucam::media

#pragma once

#include <QSize>

#include <cstdint>
#include <string_view>

namespace sudokucam::media {

/// The file formats that need more than an attempt to decode them. Videos come last, from `mp4` on.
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
    ogg,
    flashVideo,
    windowsMedia,
    programStream,   ///< MPEG, as on a DVD.
    transportStream, ///< MPEG, as it is broadcast.
    camcorderStream, ///< The same with four bytes before each packet.
    rawVideo
};

inline constexpr std::uint8_t kTransportPacketMark = 0x47;
inline constexpr std::size_t kTransportPacketBytes = 188;
inline constexpr std::size_t kCamcorderPacketBytes = 192;

/// By content; `bytes` is the whole file.
FileFormat formatOf(std::string_view bytes);

bool isVideo(FileFormat format);

/// From a BMP's header, which Qt will not read if the picture is very large.
QSize sizeOfBmp(std::string_view bytes);

enum class JpegMarker : std::uint8_t { progressiveFrame = 0xC2, endOfImage = 0xD9 };

/// Those of an embedded thumbnail do not count.
bool hasJpegMarker(std::string_view bytes, JpegMarker wanted);

} // namespace sudokucam::media

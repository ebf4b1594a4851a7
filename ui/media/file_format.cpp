#include "media/file_format.h"

#include "media/file_bytes.h"

#include <algorithm>
#include <array>

namespace sudokucam::media {
namespace {

constexpr std::size_t kLatestPdfHeader = 1024; // bytes; readers of PDF allow anything before it

struct Signature {
    FileFormat format;
    std::size_t offset;
    std::string_view bytes;
};

// Only these reach the video decoder, which would otherwise play text files and follow playlists onto the
// network. The first match counts.
constexpr auto kSignatures = std::to_array<Signature>({
    {FileFormat::jpeg, 0, "\xFF\xD8\xFF"},
    {FileFormat::png, 0, "\x89PNG"},
    {FileFormat::tiff, 0, {"II*\0", 4}},
    {FileFormat::tiff, 0, {"MM\0*", 4}},
    {FileFormat::tiff, 0, {"II+\0", 4}},
    {FileFormat::tiff, 0, {"MM\0+", 4}},
    {FileFormat::bmp, 0, "BM"},
    {FileFormat::gif, 0, "GIF8"},
    {FileFormat::heif, 4, "ftyphei"},
    {FileFormat::heif, 4, "ftypmif1"},
    {FileFormat::heif, 4, "ftypmif2"},
    {FileFormat::heif, 4, "ftypavif"},
    {FileFormat::mp4, 4, "ftyp"},
    {FileFormat::mp4, 4, "moov"},
    {FileFormat::mp4, 4, "mdat"},
    {FileFormat::mp4, 4, "wide"},
    {FileFormat::matroska, 0, "\x1A\x45\xDF\xA3"},
    {FileFormat::avi, 8, "AVI "},
    {FileFormat::ogg, 0, "OggS"},
    {FileFormat::flashVideo, 0, "FLV\x01"},
    {FileFormat::windowsMedia, 0, "\x30\x26\xB2\x75"},
    {FileFormat::programStream, 0, {"\0\0\x01\xBA", 4}},
    {FileFormat::rawVideo, 0, "YUV4MPEG2"},
});

/// A transport stream has no header, only a mark on every packet.
bool isMadeOfPackets(std::string_view bytes, std::size_t packetBytes) {
    constexpr int kPacketsChecked = 8;
    for (int packet = 1; packet <= kPacketsChecked; ++packet) {
        if (byteAt(bytes, packet * packetBytes - kTransportPacketBytes) != kTransportPacketMark) {
            return false;
        }
    }
    return true;
}

} // namespace

FileFormat formatOf(std::string_view bytes) {
    for (const Signature& signature : kSignatures) {
        if (bytes.substr(std::min(signature.offset, bytes.size())).starts_with(signature.bytes)) {
            return signature.format;
        }
    }
    if (bytes.substr(0, kLatestPdfHeader).find("%PDF-") != std::string_view::npos) {
        return FileFormat::pdf;
    }
    if (isMadeOfPackets(bytes, kTransportPacketBytes)) {
        return FileFormat::transportStream;
    }
    return isMadeOfPackets(bytes, kCamcorderPacketBytes) ? FileFormat::camcorderStream : FileFormat::other;
}

bool isVideo(FileFormat format) {
    return format >= FileFormat::mp4;
}

QSize sizeOfBmp(std::string_view bytes) {
    const auto number = [&](std::size_t offset) {
        return static_cast<std::int32_t>(numberAt(bytes, offset, 4, std::endian::little));
    };
    // Only Windows' headers, of 40 to 124 bytes, are laid out so. A negative height means top down.
    const bool isWindowsHeader = number(14) >= 40 && number(14) <= 124;
    return isWindowsHeader ? QSize(number(18), std::abs(std::max(number(22), -INT32_MAX))) : QSize();
}

bool hasJpegMarker(std::string_view bytes, JpegMarker wanted) {
    constexpr std::uint8_t kFirstWithoutLength = 0xD0;
    constexpr auto kEndOfImage = static_cast<std::uint8_t>(JpegMarker::endOfImage);
    for (std::size_t at = 0; at != std::string_view::npos; at = bytes.find('\xFF', at + 1)) {
        const std::uint8_t marker = byteAt(bytes, at + 1);
        if (JpegMarker{marker} == wanted || marker == kEndOfImage) {
            return JpegMarker{marker} == wanted;
        }
        const bool isStuffing = marker == 0 || marker == 0xFF;
        if (!isStuffing && (marker < kFirstWithoutLength || marker > kEndOfImage)) {
            at += 1 + numberAt(bytes, at + 2, 2, std::endian::big);
        }
    }
    return false;
}

} // namespace sudokucam::media

#include "source/media_file_format.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

namespace sudokucam::source {
namespace {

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
    {FileFormat::bmp, 0, "BM"},
    {FileFormat::gif, 0, "GIF8"},
    {FileFormat::pdf, 0, "%PDF-"},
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
    {FileFormat::otherVideo, 0, "OggS"},
    {FileFormat::otherVideo, 0, "FLV\x01"},
    {FileFormat::otherVideo, 0, "YUV4MPEG2"},
    {FileFormat::otherVideo, 0, "\x30\x26\xB2\x75"},  // Windows Media
    {FileFormat::otherVideo, 0, {"\0\0\x01\xBA", 4}}, // MPEG program stream
});

/// 0 beyond the end.
std::uint8_t byteAt(std::string_view bytes, std::size_t offset) {
    return offset < bytes.size() ? static_cast<std::uint8_t>(bytes[offset]) : 0;
}

std::uint64_t numberAt(std::string_view bytes, std::size_t offset, std::size_t length, std::endian order) {
    std::uint64_t number = 0;
    for (std::size_t index = 0; index < length; ++index) {
        number =
            number << 8 | byteAt(bytes, offset + (order == std::endian::big ? index : length - 1 - index));
    }
    return number;
}

/// A transport stream has no header, only a mark on every packet. Camcorders put four bytes before each.
bool isTransportStream(std::string_view bytes, std::size_t prefix) {
    constexpr std::size_t kPacketBytes = 188;
    constexpr int kPacketsChecked = 8;
    for (int packet = 0; packet < kPacketsChecked; ++packet) {
        if (byteAt(bytes, prefix + packet * (prefix + kPacketBytes)) != 0x47) {
            return false;
        }
    }
    return true;
}

/// Steps over each segment, and so over the markers of an embedded thumbnail.
bool hasJpegMarker(std::string_view bytes, std::uint8_t wanted) {
    constexpr std::uint8_t kFirstWithoutLength = 0xD0;
    constexpr std::uint8_t kEndOfImage = 0xD9;
    for (std::size_t at = 0; at != std::string_view::npos; at = bytes.find('\xFF', at + 1)) {
        const std::uint8_t marker = byteAt(bytes, at + 1);
        if (marker == wanted || marker == kEndOfImage) {
            return marker == wanted;
        }
        const bool isStuffing = marker == 0 || marker == 0xFF;
        if (!isStuffing && (marker < kFirstWithoutLength || marker > kEndOfImage)) {
            at += 1 + numberAt(bytes, at + 2, 2, std::endian::big);
        }
    }
    return false;
}

/// Only the picture data and its index matter: some phones append bytes that are no box at all.
bool mp4EndsEarly(std::string_view bytes) {
    constexpr std::size_t kHeaderBytes = 8;
    for (std::size_t at = 0; at + kHeaderBytes <= bytes.size();) {
        std::uint64_t size = numberAt(bytes, at, 4, std::endian::big);
        if (size == 1) {
            size = numberAt(bytes, at + kHeaderBytes, 8, std::endian::big);
        }
        if (size < kHeaderBytes || size > bytes.size() - at) {
            const std::string_view type = bytes.substr(at + 4, 4);
            return size >= kHeaderBytes && (type == "mdat" || type == "moov" || type == "moof");
        }
        at += size;
    }
    return false;
}

/// The file is a header and a segment, each with a 4-byte name and a size whose leading zeros give its
/// length.
bool matroskaEndsEarly(std::string_view bytes) {
    std::size_t at = 0;
    for (int element = 0; element < 2; ++element) {
        const int length = std::min(8, 1 + std::countl_zero(byteAt(bytes, at + 4)));
        const std::uint64_t unknownSize = (std::uint64_t{1} << (7 * length)) - 1;
        const std::uint64_t size = numberAt(bytes, at + 4, length, std::endian::big) & unknownSize;
        if (size == unknownSize) {
            return false; // A live recording.
        }
        at += 4 + length + size;
    }
    return at > bytes.size();
}

} // namespace

FileFormat formatOf(std::string_view bytes) {
    for (const Signature& signature : kSignatures) {
        if (bytes.substr(std::min(signature.offset, bytes.size())).starts_with(signature.bytes)) {
            return signature.format;
        }
    }
    return isTransportStream(bytes, 0) || isTransportStream(bytes, 4) ? FileFormat::otherVideo
                                                                      : FileFormat::other;
}

bool isVideo(FileFormat format) {
    return format == FileFormat::mp4 || format == FileFormat::matroska || format == FileFormat::avi ||
           format == FileFormat::otherVideo;
}

bool endsEarly(std::string_view bytes) {
    constexpr std::size_t kGifPaddingBytes = 16;
    constexpr std::uint64_t kStreamedAviSize = 0xFFFFFFFF;
    switch (formatOf(bytes)) {
    case FileFormat::jpeg:
        return !hasJpegMarker(bytes, 0xD9);
    case FileFormat::png:
        return bytes.rfind("IEND") == std::string_view::npos;
    case FileFormat::tiff: // Its directory usually comes last.
        return numberAt(bytes, 4, 4, bytes[0] == 'I' ? std::endian::little : std::endian::big) >=
               bytes.size();
    case FileFormat::bmp:
        return numberAt(bytes, 2, 4, std::endian::little) > bytes.size();
    case FileFormat::gif:
        return bytes.find({"\0;", 2}, bytes.size() - std::min(bytes.size(), kGifPaddingBytes)) ==
               std::string_view::npos;
    case FileFormat::mp4:
        return mp4EndsEarly(bytes);
    case FileFormat::matroska:
        return matroskaEndsEarly(bytes);
    case FileFormat::avi: {
        const std::uint64_t size = numberAt(bytes, 4, 4, std::endian::little);
        return size != kStreamedAviSize && size > bytes.size();
    }
    default:
        return false;
    }
}

QSize sizeOfBmp(std::string_view bytes) {
    const auto number = [&](std::size_t offset) {
        return static_cast<std::int32_t>(numberAt(bytes, offset, 4, std::endian::little));
    };
    // Only Windows' headers, of 40 to 124 bytes, are laid out so. The height is negative for rows from the
    // top.
    const bool isWindowsHeader = number(14) >= 40 && number(14) <= 124;
    return isWindowsHeader ? QSize(number(18), std::abs(std::max(number(22), -INT32_MAX))) : QSize();
}

bool isProgressiveJpeg(std::string_view bytes) {
    return hasJpegMarker(bytes, 0xC2);
}

} // namespace sudokucam::source

#include "media/file_ending.h"

#include "media/file_bytes.h"
#include "media/file_format.h"

#include <algorithm>

namespace sudokucam::media {
namespace {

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

/// The file is a header and a segment, each with a 4-byte name and a size.
/// A size's leading zeros give its length.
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

/// A page is 26 bytes, a count of segments, a byte for each one's size, and the segments.
bool oggEndsEarly(std::string_view bytes) {
    const std::size_t count = bytes.rfind("OggS") + 26;
    std::size_t end = count + 1 + byteAt(bytes, count);
    for (int segment = 1; segment <= byteAt(bytes, count); ++segment) {
        end += byteAt(bytes, count + segment);
    }
    return end > bytes.size();
}

/// After the header each tag is a type, a 3-byte size, 7 more bytes, its data, and 4 bytes.
bool flashVideoEndsEarly(std::string_view bytes) {
    std::size_t at = numberAt(bytes, 5, 4, std::endian::big) + 4;
    while (at < bytes.size() && byteAt(bytes, at) != 0) {
        at += 11 + numberAt(bytes, at + 1, 3, std::endian::big) + 4;
    }
    return at > bytes.size() + 4;
}

/// The file is a header and the data, each with a 16-byte name and a size. A broadcast states no size.
bool windowsMediaEndsEarly(std::string_view bytes) {
    const std::uint64_t header = numberAt(bytes, 16, 8, std::endian::little);
    return header > bytes.size() ||
           numberAt(bytes, header + 16, 8, std::endian::little) > bytes.size() - header;
}

/// Its directory usually comes last. A BigTIFF says where in eight bytes.
bool tiffEndsEarly(std::string_view bytes) {
    const std::endian order = byteOrderOfTiff(bytes);
    const std::size_t width = numberAt(bytes, 2, 2, order) == '+' ? 8 : 4;
    return numberAt(bytes, width, width, order) >= bytes.size();
}

/// Padding after the last packet bears no mark.
bool endsWithinPacket(std::string_view bytes, std::size_t packetBytes) {
    const std::size_t endOfLast = (bytes.size() / packetBytes + 1) * packetBytes;
    return byteAt(bytes, endOfLast - kTransportPacketBytes) == kTransportPacketMark;
}

/// The packets of the last pack each have a 4-byte start code and a 2-byte size.
bool programStreamEndsEarly(std::string_view bytes) {
    constexpr std::string_view kPackStart("\0\0\x01\xBA", 4);
    constexpr std::uint8_t kFirstPacketCode = 0xBB;
    const std::string_view startCode = kPackStart.substr(0, 3);
    std::size_t at = bytes.find(startCode, bytes.rfind(kPackStart) + kPackStart.size());
    while (at < bytes.size() && bytes.substr(at).starts_with(startCode) &&
           byteAt(bytes, at + 3) >= kFirstPacketCode) {
        at += 6 + numberAt(bytes, at + 4, 2, std::endian::big);
    }
    return at > bytes.size();
}

} // namespace

bool endsEarly(std::string_view bytes) {
    constexpr std::size_t kGifPaddingBytes = 16;
    constexpr std::uint64_t kStreamedAviSize = 0xFFFFFFFF;
    switch (formatOf(bytes)) {
    case FileFormat::jpeg:
        return !hasJpegMarker(bytes, JpegMarker::endOfImage);
    case FileFormat::png:
        return bytes.rfind("IEND") == std::string_view::npos;
    case FileFormat::tiff:
        return tiffEndsEarly(bytes);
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
    case FileFormat::ogg:
        return oggEndsEarly(bytes);
    case FileFormat::flashVideo:
        return flashVideoEndsEarly(bytes);
    case FileFormat::windowsMedia:
        return windowsMediaEndsEarly(bytes);
    case FileFormat::programStream:
        return programStreamEndsEarly(bytes);
    case FileFormat::transportStream:
        return endsWithinPacket(bytes, kTransportPacketBytes);
    case FileFormat::camcorderStream:
        return endsWithinPacket(bytes, kCamcorderPacketBytes);
    default:
        return false;
    }
}

} // namespace sudokucam::media

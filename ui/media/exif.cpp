#include "media/exif.h"

#include "media/file_bytes.h"
#include "media/file_format.h"

#include <QTransform>

#include <array>
#include <utility>

namespace sudokucam::media {
namespace {

/// Empty if there is none. A chunk is a name and a size, in either order, and then its data.
std::string_view exifChunkOf(std::string_view bytes) {
    constexpr std::size_t kChunkHeadBytes = 8;
    const bool isPng = formatOf(bytes) == FileFormat::png;
    if (!isPng && !bytes.starts_with("RIFF")) {
        return {};
    }
    for (std::size_t at = isPng ? 8 : 12; at + kChunkHeadBytes <= bytes.size();) {
        const std::size_t size = isPng ? numberAt(bytes, at, 4, std::endian::big)
                                       : numberAt(bytes, at + 4, 4, std::endian::little);
        if (isPng ? bytes.substr(at + 4, 4) == "eXIf" : bytes.substr(at, 4) == "EXIF") {
            return bytes.substr(at + kChunkHeadBytes, size);
        }
        at += kChunkHeadBytes + size + (isPng ? 4 : size % 2); // a checksum, or padding
    }
    return {};
}

/// EXIF is laid out as a TIFF, whose first directory has 12 bytes an entry.
int orientationIn(std::string_view exif) {
    constexpr std::string_view kJpegPrefix("Exif\0\0", 6); // which some programs carry over
    constexpr std::uint64_t kOrientationTag = 0x0112;
    exif.remove_prefix(exif.starts_with(kJpegPrefix) ? kJpegPrefix.size() : 0);
    const std::endian order = byteOrderOfTiff(exif);
    const std::size_t directory = numberAt(exif, 4, 4, order);
    for (std::size_t index = 0; index < numberAt(exif, directory, 2, order); ++index) {
        const std::size_t entry = directory + 2 + 12 * index;
        if (numberAt(exif, entry, 2, order) == kOrientationTag) {
            return static_cast<int>(numberAt(exif, entry + 8, 2, order));
        }
    }
    return 1;
}

} // namespace

QImage turnedUpright(const QImage& image, int orientation) {
    // For each orientation: whether to flip left for right, and then how far to turn clockwise.
    constexpr std::array<std::pair<bool, int>, 8> kRemedies{{{false, 0},
                                                             {true, 0},
                                                             {false, 180},
                                                             {true, 180},
                                                             {true, 270},
                                                             {false, 90},
                                                             {true, 90},
                                                             {false, 270}}};
    const auto [flips, degrees] = kRemedies[orientation >= 1 && orientation <= 8 ? orientation - 1 : 0];
    return image.mirrored(flips, false).transformed(QTransform().rotate(degrees));
}

QImage turnedAsExifSays(const QImage& image, std::string_view bytes) {
    return turnedUpright(image, orientationIn(exifChunkOf(bytes)));
}

} // namespace sudokucam::media

#include "media/decoders.h"
#include "media/failure.h"
#include "media/image_frame.h"

#include <QCoreApplication>
#include <QImageReader>
#include <libexif/exif-data.h>

#include <array>
#include <mutex>
#include <span>
#include <utility>

namespace sudokucam::media {
namespace {

/// Other plugins may be installed, but some of their formats, such as SVG and EPS, can name further files.
constexpr std::array kFormatsWithSignature{"jpeg", "png", "webp", "tiff", "bmp", "gif",
                                           "ppm",  "xbm", "xpm",  "icns", "jp2", "mng"};
/// Most TGA files would pass for icons.
constexpr std::array kFormatsWithoutSignature{"wbmp", "tga", "ico"};

class PictureFile final : public MediaFile {
    Q_DECLARE_TR_FUNCTIONS(PictureFile)

public:
    explicit PictureFile(cv::Mat3b picture) : picture_(std::move(picture)) {}

    [[nodiscard]] std::optional<double> framesPerSecond() const override { return std::nullopt; }
    [[nodiscard]] int frameCount() const override { return 1; }
    std::optional<cv::Mat3b> nextFrame() override { return std::exchange(picture_, std::nullopt); }

private:
    std::optional<cv::Mat3b> picture_;
};

/// Null if it is none of those.
const char* qtFormatOf(InputFile& file, Signature signature) {
    using Formats = std::span<const char* const>;
    for (const char* format : signature == Signature::present ? Formats(kFormatsWithSignature)
                                                              : Formats(kFormatsWithoutSignature)) {
        QImageReader reader(&file, format);
        reader.setAutoDetectImageFormat(false);
        if (file.reset() && reader.canRead()) {
            return format;
        }
    }
    return nullptr;
}

/// As EXIF numbers it, from 1 to 8. Qt heeds that of a JPEG or a TIFF, but not of a PNG or a WebP.
int orientationInChunk(const QByteArray& bytes, const char* chunkName) {
    // The chunk's data begins like a TIFF, which tells it from pixels that happen to spell its name.
    const qsizetype chunk = bytes.lastIndexOf(chunkName);
    const QByteArray near = chunk < 0 ? QByteArray() : bytes.mid(chunk, 20);
    const qsizetype start =
        std::max(near.indexOf(QByteArray("MM\0*", 4)), near.indexOf(QByteArray("II*\0", 4)));
    const QByteArray block = QByteArray("Exif\0\0", 6) + (start < 0 ? "" : bytes.mid(chunk + start, 1 << 16));
    const std::unique_ptr<ExifData, decltype(&exif_data_unref)> exif(
        exif_data_new_from_data(reinterpret_cast<const uchar*>(block.constData()), block.size()),
        exif_data_unref);
    const ExifEntry* entry =
        exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    return entry == nullptr || entry->size < sizeof(ExifShort)
               ? 1
               : exif_get_short(entry->data, exif_data_get_byte_order(exif.get()));
}

cv::Mat3b turnedUpright(const cv::Mat3b& frame, int orientation) {
    if (orientation < 2 || orientation > 8) {
        return frame;
    }
    // The last four are the first four, after a transposition.
    constexpr std::array kFlipCodes{1, -1, 0}; // left for right, both ways, top for bottom
    cv::Mat3b turned = orientation > 4 ? cv::Mat3b(frame.t()) : frame;
    if (const int step = (orientation - 1) % 4; step > 0) {
        cv::flip(turned, turned, kFlipCodes[step - 1]);
    }
    return turned;
}

cv::Mat3b decodeWithQt(InputFile& file, std::string_view format) {
    // Qt's own limit, in megabytes, would refuse a phone's photo.
    constexpr int kMostBytesPerPixel = 8;
    static std::once_flag raised;
    std::call_once(raised, QImageReader::setAllocationLimit, kLargestPictureMegapixels * kMostBytesPerPixel);

    file.reset();
    QImageReader reader(&file, format.data());
    reader.setAutoDetectImageFormat(false);
    const char* exifChunk = format == "png" ? "eXIf" : (format == "webp" ? "EXIF" : nullptr);
    reader.setAutoTransform(exifChunk == nullptr);
    const QSize size = reader.size();
    requireSensibleSize(file.path(), size);
    QImage image = reader.read();
    file.requireIntact();
    if (image.isNull()) {
        requireMemoryToDecode(size);
        throw store::FileError(
            file.path(),
            size.isEmpty()
                ? PictureFile::tr("the picture is damaged, cut off or too large for its format's decoder")
                : PictureFile::tr("the picture is damaged or cut off"));
    }
    // Qt calls a TIFF opaque if its fourth sample has no stated meaning, but leaves that in the spare byte.
    if (format == "tiff" && image.format() == QImage::Format_RGB32) {
        image.reinterpretAsFormat(QImage::Format_ARGB32);
    }
    return turnedUpright(toFrame(image), exifChunk == nullptr
                                             ? 1
                                             : orientationInChunk(file.bytesAt(0, file.size()), exifChunk));
}

} // namespace

std::unique_ptr<MediaFile> openPictureFile(InputFile& file, Signature signature) {
    if (const QImage heif = decodeHeif(file); !heif.isNull()) {
        return std::make_unique<PictureFile>(toFrame(heif));
    }
    const char* format = qtFormatOf(file, signature);
    return format == nullptr ? nullptr : std::make_unique<PictureFile>(decodeWithQt(file, format));
}

} // namespace sudokucam::media

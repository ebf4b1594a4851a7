#include "media/decoders.h"
#include "media/failure.h"
#include "media/image_frame.h"

#include <QBuffer>
#include <QImageReader>
#include <QtEndian>

#include <array>
#include <mutex>
#include <span>
#include <utility>

namespace sudokucam::media {
namespace {

/// Other plugins may be installed, but some of their formats, such as SVG and EPS, can name further files.
constexpr std::array kFormatsWithSignature{"jpeg", "png", "webp", "tiff", "bmp", "gif",
                                           "ppm",  "xbm", "xpm",  "icns", "jp2", "mng"};
/// TGA comes before ICO, because most TGA files would pass for icons.
constexpr std::array kFormatsWithoutSignature{"wbmp", "tga", "ico"};

class PictureFile final : public MediaFile {
public:
    explicit PictureFile(cv::Mat3b picture) : picture_(std::move(picture)) {}

    [[nodiscard]] std::optional<double> framesPerSecond() const override { return std::nullopt; }
    [[nodiscard]] int frameCount() const override { return 1; }
    std::optional<cv::Mat3b> nextFrame() override { return std::exchange(picture_, std::nullopt); }

private:
    std::optional<cv::Mat3b> picture_;
};

/// Null if the file is in none of the formats listed above.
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

/// Qt reads the EXIF of a JPEG, but not of a PNG or a WebP, so their chunk is put into a JPEG of one pixel.
QImageIOHandler::Transformations orientationInChunk(const QByteArray& bytes, const char* chunkName) {
    constexpr int kLongestSegment = 65'000; // bytes
    const QByteArray chunk = bytes.mid(std::max<qsizetype>(bytes.lastIndexOf(chunkName), 0), kLongestSegment);
    // EXIF data begins with a TIFF header, which rules out pixels that happen to spell the chunk's name.
    const qsizetype start = std::max(chunk.left(20).indexOf(QByteArray("MM\0*", 4)),
                                     chunk.left(20).indexOf(QByteArray("II*\0", 4)));
    if (start < 0) {
        return {};
    }
    QByteArray segment = QByteArray("\xFF\xE1..Exif\0\0", 10) + chunk.mid(start);
    qToBigEndian<quint16>(segment.size() - 2, segment.data() + 2);
    QImage pixel(1, 1, QImage::Format_Grayscale8);
    pixel.fill(0);
    QBuffer jpeg;
    pixel.save(&jpeg, "jpeg");
    jpeg.close();
    jpeg.buffer().insert(2, segment);
    return QImageReader(&jpeg, "jpeg").transformation();
}

QImage turnedUpright(QImage image, QImageIOHandler::Transformations turn) {
    image.mirror(turn.testFlag(QImageIOHandler::TransformationMirror),
                 turn.testFlag(QImageIOHandler::TransformationFlip));
    return turn.testFlag(QImageIOHandler::TransformationRotate90) ? image.transformed(QTransform().rotate(90))
                                                                  : image;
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
    // Qt would read one plane of a planar 16-bit TIFF, and leave the rest of each row uninitialised.
    if (format == "tiff" && QImage::toPixelFormat(reader.imageFormat()).bitsPerPixel() > 32) {
        const QByteArray bytes = file.bytesAt(0, file.size());
        if (bytes.contains(QByteArray::fromHex("1c01 0300 01000000 0200")) ||
            bytes.contains(QByteArray::fromHex("011c 0003 00000001 0002"))) {
            throw store::FileError(file.path(), MediaText::tr("a TIFF of 16 bits in planes cannot be read"));
        }
    }
    QImage image = reader.read();
    file.requireIntact();
    if (image.isNull()) {
        requireMemoryToDecode(size);
        throw store::FileError(
            file.path(),
            MediaText::tr("the picture is damaged or cut off, or too large or unusual for its decoder"));
    }
    // Qt calls a TIFF opaque if its fourth sample has no stated meaning, but leaves that in the spare byte.
    if (format == "tiff" && image.format() == QImage::Format_RGB32) {
        image.reinterpretAsFormat(QImage::Format_ARGB32);
    }
    return toFrame(
        exifChunk == nullptr
            ? image
            : turnedUpright(std::move(image), orientationInChunk(file.bytesAt(0, file.size()), exifChunk)));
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

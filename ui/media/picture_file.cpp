#include "media/picture_file.h"

#include "media/deep_tiff.h"
#include "media/exif.h"
#include "media/file_ending.h"
#include "media/file_format.h"
#include "media/heif_file.h"
#include "media/image_frame.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QImageReader>

#include <mutex>
#include <utility>

namespace sudokucam::media {
namespace {

using store::FileError;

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

/// The JPEG decoder fills what is missing with mid-grey. The picture may since have been turned.
bool hasGreyFill(const QImage& image) {
    constexpr QRgb kFill = qRgb(128, 128, 128);
    const int right = image.width() - 1;
    const int bottom = image.height() - 1;
    return image.pixel(right, bottom) == kFill || image.pixel(0, bottom) == kFill ||
           image.pixel(right, 0) == kFill || image.pixel(0, 0) == kFill;
}

bool isCutOff(const QImage& decoded, std::string_view bytes) {
    // Some cameras leave out a JPEG's closing marker, and nothing else.
    const bool mayBeWhole = formatOf(bytes) == FileFormat::jpeg && !decoded.isNull() &&
                            !hasJpegMarker(bytes, JpegMarker::progressiveFrame) && !hasGreyFill(decoded);
    return !mayBeWhole && endsEarly(bytes);
}

} // namespace

std::unique_ptr<MediaFile> openPictureFile(const QString& path, std::string_view bytes) {
    const FileFormat format = formatOf(bytes);
    if (format == FileFormat::heif) {
        return std::make_unique<PictureFile>(toFrame(decodeHeif(path, bytes)));
    }
    // The decoders of TIFF and PNG would print complaints of their own about a file that is cut off.
    if ((format == FileFormat::tiff || format == FileFormat::png) && endsEarly(bytes)) {
        throw FileError(path, PictureFile::tr("the picture is cut off"));
    }
    if (const std::optional<QImage> deep = format == FileFormat::tiff ? decodeDeepTiff(path) : std::nullopt) {
        return std::make_unique<PictureFile>(toFrame(*deep));
    }
    QByteArray borrowed = QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size()));
    QBuffer buffer(&borrowed);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    if (!reader.canRead()) {
        throw FileError(path, PictureFile::tr("the file is not a picture or a video in a known format"));
    }
    requireSensibleSize(path, format == FileFormat::bmp ? sizeOfBmp(bytes) : reader.size());

    // Qt's own limit, in megabytes, would refuse a phone's photo.
    constexpr int kMostBytesPerPixel = 8;
    static std::once_flag raised;
    std::call_once(raised, QImageReader::setAllocationLimit, kLargestPictureMegapixels * kMostBytesPerPixel);

    QImage image = reader.read();
    if (isCutOff(image, bytes)) {
        throw FileError(path, PictureFile::tr("the picture is cut off"));
    }
    if (image.isNull()) {
        throw FileError(path, PictureFile::tr("the picture is damaged or cut off"));
    }
    // Qt calls a grey TIFF opaque, but leaves its transparency in the spare byte.
    if (format == FileFormat::tiff && image.format() == QImage::Format_RGB32) {
        image.reinterpretAsFormat(QImage::Format_ARGB32);
    }
    return std::make_unique<PictureFile>(toFrame(turnedAsExifSays(image, bytes)));
}

} // namespace sudokucam::media

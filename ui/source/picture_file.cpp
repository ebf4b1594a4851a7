#include "source/picture_file.h"

#include "source/heif_file.h"
#include "source/media_file_format.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFileInfo>
#include <QImageReader>
#include <QImageWriter>

#include <algorithm>
#include <mutex>
#include <utility>

namespace sudokucam::source {
namespace {

constexpr int kSavedQuality = 92; // Of 100, for lossy formats.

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
                            !isProgressiveJpeg(bytes) && !hasGreyFill(decoded);
    return !mayBeWhole && endsEarly(bytes);
}

} // namespace

std::unique_ptr<MediaFile> openPictureFile(const QString& path, std::string_view bytes) {
    const FileFormat format = formatOf(bytes);
    if (format == FileFormat::heif) {
        return std::make_unique<PictureFile>(toFrame(decodeHeif(path, bytes)));
    }
    // The decoders of TIFF and PNG are kept from a file that is cut off, or they print complaints of their
    // own.
    if (format == FileFormat::tiff && endsEarly(bytes)) {
        throw FileError(path, PictureFile::tr("the picture is cut off"));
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

    const QImage image = format == FileFormat::png && endsEarly(bytes) ? QImage() : reader.read();
    if (isCutOff(image, bytes)) {
        throw FileError(path, PictureFile::tr("the picture is cut off"));
    }
    if (image.isNull()) {
        throw FileError(path, PictureFile::tr("the picture is damaged or cut off"));
    }
    return std::make_unique<PictureFile>(toFrame(image));
}

cv::Mat3b toFrame(const QImage& image) {
    if (image.isNull()) {
        return {};
    }
    const QImage pixels = image.convertToFormat(image.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied
                                                                        : QImage::Format_RGB32);
    cv::Mat3b frame(pixels.height(), pixels.width());
    for (int row = 0; row < frame.rows; ++row) {
        const auto* from = reinterpret_cast<const QRgb*>(pixels.constScanLine(row));
        const QRgb opaque = pixels.hasAlphaChannel() ? 0 : qRgba(0, 0, 0, 255);
        std::transform(from, from + frame.cols, frame[row], [opaque](QRgb pixel) {
            const int white = 255 - qAlpha(pixel | opaque);
            return cv::Vec3b(qBlue(pixel) + white, qGreen(pixel) + white, qRed(pixel) + white);
        });
    }
    return frame;
}

void savePicture(const QImage& image, const QString& path) {
    const QFileInfo info(path);
    const QByteArray format = info.suffix().toLower().toUtf8();
    if (!QImageWriter::supportedImageFormats().contains(format)) {
        throw FileError(path, PictureFile::tr("the name must end in a picture format, such as .png or .jpg"));
    }
    if (!QFileInfo(info.absolutePath()).isDir()) {
        throw FileError(path, PictureFile::tr("the folder does not exist"));
    }

    // Encoded first, because only the file knows why a write failed.
    QBuffer encoded;
    QImageWriter writer(&encoded, format);
    if (format != "png") { // For PNG, Qt takes a high quality to mean no compression.
        writer.setQuality(kSavedQuality);
    }
    if (!writer.write(image)) {
        throw FileError(path,
                        PictureFile::tr("the picture cannot be encoded (%1)").arg(writer.errorString()));
    }
    writeWholeFile(path, encoded.data());
}

} // namespace sudokucam::source

#include "media/picture_file.h"

#include "media/failure.h"
#include "media/heif_file.h"
#include "media/image_frame.h"
#include "media/picture_survey.h"
#include "media/tiff_samples.h"

#include <QCoreApplication>
#include <QImageReader>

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

cv::Mat3b decodeWithQt(InputFile& file, std::string_view format, const PictureSurvey& survey) {
    // Qt's own limit, in megabytes, would refuse a phone's photo.
    constexpr int kMostBytesPerPixel = 8;
    static std::once_flag raised;
    std::call_once(raised, QImageReader::setAllocationLimit, kLargestPictureMegapixels * kMostBytesPerPixel);

    file.reset();
    QImageReader reader(&file, format.data());
    reader.setAutoDetectImageFormat(false);
    reader.setAutoTransform(!survey.orientation);
    const QSize size = reader.size();
    requireSensibleSize(file.path(), size);
    QImage image = reader.read();
    if (image.isNull()) {
        requireMemoryToDecode(size);
    }
    // Qt calls a TIFF opaque if its fourth sample has no stated meaning, but leaves that in the spare byte.
    if (format == "tiff" && image.format() == QImage::Format_RGB32) {
        image.reinterpretAsFormat(QImage::Format_ARGB32);
    }
    return turnedUpright(toFrame(image), survey.orientation.value_or(Orientation::upright));
}

/// Empty if the picture is damaged.
cv::Mat3b decodePicture(InputFile& file, std::string_view format) {
    const PictureSurvey survey = surveyPicture(file, format);
    requireSensibleSize(file.path(), survey.size);
    if (survey.isCutOff) {
        throw store::FileError(file.path(), PictureFile::tr("the picture is cut off"));
    }
    const auto fromSamples = format == "tiff" ? decodeTiffSamples(file.path()) : std::nullopt;
    return fromSamples ? *fromSamples : decodeWithQt(file, format, survey);
}

} // namespace

std::unique_ptr<MediaFile> openPictureFile(InputFile& file, Signature signature) {
    cv::Mat3b picture;
    if (signature == Signature::present && isHeif(file)) {
        picture = toFrame(decodeHeif(file.path()));
    } else if (const char* format = qtFormatOf(file, signature)) {
        picture = decodePicture(file, format);
    } else {
        return nullptr;
    }
    file.requireIntact();
    if (picture.empty()) {
        throw store::FileError(file.path(), PictureFile::tr("the picture is damaged or cut off"));
    }
    return std::make_unique<PictureFile>(picture);
}

} // namespace sudokucam::media

#include "media/pdf_file.h"

#include "media/image_frame.h"
#include "media/pdf_bytes.h"

#include <QCoreApplication>
#include <QFile>
#include <QImageReader>

#include <algorithm>

namespace sudokucam::media {
namespace {

using store::FileError;

constexpr double kPixelsPerPoint = 200. / 72;
constexpr double kShortestLongSide = 1200; // pixels, for a page cut down to the puzzle
constexpr double kLongestLongSide = 6000;

class PdfFile final : public MediaFile {
    Q_DECLARE_TR_FUNCTIONS(PdfFile)

public:
    PdfFile(const QString& path, bool isLocked) : path_(path), file_(path) {
        if (!QImageReader::supportedImageFormats().contains("pdf")) {
            throw FileError(path, tr("reading PDF needs the package qt6-image-formats-plugin-pdf"));
        }
        reader_.setFormat("pdf");
        reader_.setDevice(&file_);
        pageCount_ = file_.open(QIODevice::ReadOnly) ? reader_.imageCount() : 0;
        if (pageCount_ <= 0) {
            throw FileError(path,
                            isLocked ? tr("the PDF needs a password") : tr("the PDF is damaged or cut off"));
        }
    }

    [[nodiscard]] std::optional<double> framesPerSecond() const override { return std::nullopt; }
    [[nodiscard]] int frameCount() const override { return pageCount_; }
    void skipTo(int page) override { next_ = std::clamp(page, 0, pageCount_ - 1); }

    std::optional<cv::Mat3b> nextFrame() override {
        if (next_ == pageCount_) {
            return std::nullopt;
        }
        reader_.jumpToImage(next_++);
        const QSizeF points = reader_.size();
        const double longSide = std::max({points.width(), points.height(), 1.});
        const double scale =
            std::clamp(longSide * kPixelsPerPoint, kShortestLongSide, kLongestLongSide) / longSide;
        reader_.setScaledSize((points * scale).toSize().expandedTo({1, 1}));
        const QImage page = reader_.read();
        if (page.isNull()) {
            throw FileError(path_, tr("page %1 is damaged").arg(next_));
        }
        return toFrame(page, Ground::white);
    }

private:
    QString path_;
    QFile file_;
    QImageReader reader_;
    int pageCount_ = 0;
    int next_ = 0;
};

} // namespace

std::unique_ptr<MediaFile> openPdfFile(const QString& path, std::string_view bytes) {
    if (statedLengthOfPdf(bytes) > std::ssize(bytes)) {
        throw FileError(path, PdfFile::tr("the PDF is damaged or cut off"));
    }
    requireSensibleSize(path, largestPictureInPdf(bytes));
    return std::make_unique<PdfFile>(path, bytes.find("/Encrypt") != std::string_view::npos);
}

} // namespace sudokucam::media

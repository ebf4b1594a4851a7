#include "media/pdf_file.h"

#include "media/image_frame.h"
#include "media/pdf_survey.h"

#include <QCoreApplication>
#include <QImageReader>

#include <algorithm>

namespace sudokucam::media {
namespace {

constexpr double kPixelsPerPoint = 200. / 72;
constexpr double kShortestLongSide = 1200; // pixels, for a page cut down to the puzzle
constexpr double kLongestLongSide = 6000;

class PdfFile final : public MediaFile {
    Q_DECLARE_TR_FUNCTIONS(PdfFile)

public:
    explicit PdfFile(std::unique_ptr<InputFile> file) : file_(std::move(file)), reader_(file_.get(), "pdf") {
        if (!QImageReader::supportedImageFormats().contains("pdf")) {
            throw store::FileError(file_->path(),
                                   tr("reading PDF needs the package qt6-image-formats-plugin-pdf"));
        }
        pageCount_ = file_->reset() ? reader_.imageCount() : 0;
        if (pageCount_ <= 0) {
            throw damaged(*file_);
        }
    }

    static store::FileError damaged(const InputFile& file) {
        return {file.path(), tr("the PDF is damaged or cut off")};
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
        file_->requireIntact();
        if (page.isNull()) {
            throw store::FileError(file_->path(), tr("page %1 is damaged").arg(next_));
        }
        return toFrame(page, Ground::white);
    }

private:
    std::unique_ptr<InputFile> file_;
    QImageReader reader_;
    int pageCount_ = 0;
    int next_ = 0;
};

} // namespace

std::unique_ptr<MediaFile> openPdfFile(std::unique_ptr<InputFile> file) {
    const PdfSurvey survey = surveyPdf(store::nativePath(file->path()));
    if (survey.needsPassword) {
        throw store::FileError(file->path(), PdfFile::tr("the PDF needs a password"));
    }
    // A page is drawn small, but its pictures are first decoded whole.
    requireSensibleSize(file->path(), {survey.largestWidth, survey.largestHeight});
    if (survey.isDamaged || survey.statedLength > static_cast<double>(file->size())) {
        throw PdfFile::damaged(*file);
    }
    return std::make_unique<PdfFile>(std::move(file));
}

} // namespace sudokucam::media

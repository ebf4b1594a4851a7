#include "media/pdf_file.h"

#include "media/image_frame.h"

#include <QCoreApplication>
#include <QImageReader>
#include <qpdf/QPDF.hh>

#include <algorithm>
#include <climits>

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

/// 0 if there is none.
double pdfNumber(QPDFObjectHandle& dictionary, const std::string& key) {
    QPDFObjectHandle value = dictionary.getKey(key);
    return value.isNumber() ? value.getNumericValue() : 0;
}

void checkPdfObject(const InputFile& file, QPDFObjectHandle& object) {
    if (object.isStream()) {
        // A page is drawn small, but its pictures are first decoded whole.
        QPDFObjectHandle entries = object.getDict();
        const auto side = [&](const std::string& key) {
            return static_cast<int>(std::clamp<double>(pdfNumber(entries, key), 0, INT_MAX));
        };
        requireSensibleSize(file.path(), {side("/Width"), side("/Height")});
    } else if (object.isDictionary() && object.hasKey("/Linearized")) {
        // A PDF made for the web states its length, and its first pages open without the rest.
        if (pdfNumber(object, "/L") > static_cast<double>(file.size())) {
            throw PdfFile::damaged(file);
        }
    }
}

/// Without decoding any picture. Qt's reader has the last word on whether the file is damaged: it mends
/// indexes that qpdf gives up on, and by then qpdf has searched the file for its objects.
std::vector<QPDFObjectHandle> readPdfObjects(QPDF& pdf, const InputFile& file) {
    try {
        pdf.setSuppressWarnings(true);
        pdf.processFile(store::nativePath(file.path()).c_str());
    } catch (const std::runtime_error& error) {
        const auto* fault = dynamic_cast<const QPDFExc*>(&error);
        if (fault != nullptr && fault->getErrorCode() == qpdf_e_password) {
            throw store::FileError(file.path(), PdfFile::tr("the PDF needs a password"));
        }
    }
    try {
        return pdf.getAllObjects();
    } catch (const std::exception&) {
        throw PdfFile::damaged(file);
    }
}

} // namespace

std::unique_ptr<MediaFile> openPdfFile(std::unique_ptr<InputFile> file) {
    QPDF pdf;
    for (QPDFObjectHandle& object : readPdfObjects(pdf, *file)) {
        checkPdfObject(*file, object);
    }
    return std::make_unique<PdfFile>(std::move(file));
}

} // namespace sudokucam::media

#include "media/decoders.h"
#include "media/failure.h"
#include "media/image_frame.h"

#include <QImageReader>
#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace sudokucam::media {
namespace {

constexpr double kPixelsPerPoint = 200. / 72;
constexpr double kShortestLongSide = 1200; // pixels, for a page cut down to the puzzle
constexpr double kLongestLongSide = 6000;

/// Embedded pictures are decoded at full size however small the page is drawn, so their sizes are read from
/// their dictionaries, which are never compressed. Also returns whether the PDF is encrypted. Qt tells
/// neither.
bool checkPictureSizes(InputFile& file) {
    constexpr qint64 kPieceBytes = 1 << 20;
    constexpr qint64 kOverlapBytes = 1024;
    // A width or height may be an indirect reference: "3 0 R" refers to "3 0 obj".
    static const QRegularExpression pattern(
        R"(\b(\d+)\s+0\s+obj\s+(\d+)\s+endobj|/(Width|Height)\s+(\d++)(\s+0\s+R)?+)"
        R"((?s:(?!obj).){0,900}?/(?!\3)(?:Width|Height)\s+(\d++)(\s+0\s+R)?)");
    std::map<int, int> numbers;
    std::vector<QStringList> pictures;
    bool isEncrypted = false;
    for (qint64 start = 0; start < file.size(); start += kPieceBytes) {
        const QString piece = QString::fromLatin1(file.bytesAt(start, kPieceBytes + kOverlapBytes));
        isEncrypted |= piece.contains("/Encrypt");
        for (const QRegularExpressionMatch& match : pattern.globalMatch(piece)) {
            numbers[match.captured(1).toInt()] = match.captured(2).toInt();
            pictures.push_back(match.capturedTexts());
        }
    }
    for (const QStringList& parts : pictures) {
        const auto side = [&](int at) {
            return parts.value(at + 1).isEmpty() ? parts.value(at).toInt() : numbers[parts[at].toInt()];
        };
        requireSensibleSize(file.path(),
                            parts.value(3) == "Width" ? QSize(side(4), side(6)) : QSize(side(6), side(4)));
    }
    return isEncrypted;
}

class PdfFile final : public MediaFile {
public:
    explicit PdfFile(std::unique_ptr<InputFile> file) : file_(std::move(file)), reader_(file_.get(), "pdf") {
        if (!QImageReader::supportedImageFormats().contains("pdf")) {
            throw store::FileError(
                file_->path(),
                MediaText::tr("reading PDF needs Qt's PDF plugin, which is not installed; use a screenshot"));
        }
        const bool isEncrypted = checkPictureSizes(*file_);
        pageCount_ = file_->reset() ? reader_.imageCount() : 0;
        if (pageCount_ <= 0) {
            throw store::FileError(file_->path(), isEncrypted
                                                      ? MediaText::tr("the PDF needs a password")
                                                      : MediaText::tr("the PDF is damaged or cut off"));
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
        file_->requireIntact();
        if (page.isNull()) {
            requireMemoryToDecode(reader_.scaledSize());
            throw store::FileError(file_->path(), MediaText::tr("page %1 is damaged").arg(next_));
        }
        return toFrame(page, Background::white);
    }

private:
    std::unique_ptr<InputFile> file_;
    QImageReader reader_;
    int pageCount_ = 0;
    int next_ = 0;
};

} // namespace

std::unique_ptr<MediaFile> openPdfFile(std::unique_ptr<InputFile> file) {
    return std::make_unique<PdfFile>(std::move(file));
}

} // namespace sudokucam::media

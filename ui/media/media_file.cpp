#include "media/media_file.h"

#include "media/decoders.h"
#include "media/failure.h"
#include "media/video_container.h"

namespace sudokucam::media {
namespace {

constexpr qint64 kLatestPdfHeader = 1024; // bytes; PDF readers accept junk before the header

} // namespace

void requireSensibleSize(const QString& path, QSize size) {
    if (qint64{size.width()} * size.height() > kLargestPicturePixels) {
        throw store::FileError(path,
                               MediaText::tr("the picture has %1 x %2 pixels; the limit is %3 megapixels")
                                   .arg(size.width())
                                   .arg(size.height())
                                   .arg(kLargestPictureMegapixels));
    }
}

std::unique_ptr<MediaFile> openMediaFile(const QString& path) {
    auto file = std::make_unique<InputFile>(path);
    const qsizetype pdfHeader = file->bytesAt(0, kLatestPdfHeader).indexOf("%PDF-");
    // A header further in may be that of a PDF which a picture or a video carries.
    if (pdfHeader != 0) {
        if (auto picture = openPictureFile(*file, Signature::present)) {
            return picture;
        }
        if (isVideo(path)) {
            return openVideoFile(std::move(file));
        }
    }
    if (pdfHeader >= 0) {
        return openPdfFile(std::move(file));
    }
    if (auto picture = openPictureFile(*file, Signature::absent)) {
        return picture;
    }
    file->requireIntact();
    throw store::FileError(path, MediaText::tr("the file is not a picture or a video in a known format"));
}

} // namespace sudokucam::media

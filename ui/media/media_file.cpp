#include "media/media_file.h"

#include "media/file_ending.h"
#include "media/file_format.h"
#include "media/pdf_file.h"
#include "media/picture_file.h"
#include "media/video_file.h"

#include <QCoreApplication>
#include <QFile>
#include <QFileInfo>

namespace sudokucam::media {
namespace {

using store::FileError;

struct MediaFileText {
    Q_DECLARE_TR_FUNCTIONS(MediaFile)
};

} // namespace

void requireSensibleSize(const QString& path, QSize size) {
    if (qint64{size.width()} * size.height() > kLargestPictureMegapixels * qint64{1'000'000}) {
        throw FileError(path, MediaFileText::tr("the picture has %1 x %2 pixels; the limit is %3 megapixels")
                                  .arg(size.width())
                                  .arg(size.height())
                                  .arg(kLargestPictureMegapixels));
    }
}

std::unique_ptr<MediaFile> openMediaFile(const QString& path) {
    store::requireReadable(path);
    if (!QFileInfo(path).isFile()) {
        throw FileError(path, MediaFileText::tr("this is a device or a pipe, not a file"));
    }
    QFile file(path);
    if (file.size() == 0) {
        throw FileError(path, MediaFileText::tr("the file is empty"));
    }
    // Mapped, so that only the few parts of a long video that are looked at are loaded.
    const uchar* mapped = file.open(QIODevice::ReadOnly) ? file.map(0, file.size()) : nullptr;
    if (mapped == nullptr) {
        throw FileError(path, MediaFileText::tr("the file cannot be read (%1)").arg(file.errorString()));
    }
    const std::string_view bytes(reinterpret_cast<const char*>(mapped), file.size());

    const FileFormat format = formatOf(bytes);
    if (format == FileFormat::pdf) {
        return openPdfFile(path, bytes);
    }
    return isVideo(format) ? openVideoFile(path, endsEarly(bytes)) : openPictureFile(path, bytes);
}

} // namespace sudokucam::media

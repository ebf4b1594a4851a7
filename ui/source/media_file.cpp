#include "source/media_file.h"

#include "source/media_file_format.h"
#include "source/pdf_file.h"
#include "source/picture_file.h"
#include "source/video_file.h"

#include <QCoreApplication>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

#include <filesystem>

namespace sudokucam::source {
namespace {

struct MediaFileText {
    Q_DECLARE_TR_FUNCTIONS(MediaFile)
};

} // namespace

void requireReadable(const QString& path) {
    // Qt cannot tell a missing file from one in a folder that may not be entered.
    std::error_code error;
    const auto status = std::filesystem::status(QFile::encodeName(path).toStdString(), error);
    if (status.type() == std::filesystem::file_type::not_found) {
        throw FileError(path, MediaFileText::tr("there is no such file"));
    }
    if (status.type() == std::filesystem::file_type::directory) {
        throw FileError(path, MediaFileText::tr("this is a folder, not a file"));
    }
    if (error && error != std::errc::permission_denied) {
        throw FileError(path, QString::fromStdString(error.message()));
    }
    if (!QFileInfo(path).isReadable()) {
        throw FileError(path, MediaFileText::tr("you have no permission to read the file"));
    }
}

void requireSensibleSize(const QString& path, QSize size) {
    if (qint64{size.width()} * size.height() > kLargestPictureMegapixels * qint64{1'000'000}) {
        throw FileError(path, MediaFileText::tr("the picture has %1 x %2 pixels; the limit is %3 megapixels")
                                  .arg(size.width())
                                  .arg(size.height())
                                  .arg(kLargestPictureMegapixels));
    }
}

void writeWholeFile(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    // Qt 6.4's commit overlooks a failure of its own flush, as on a full disk.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() ||
        !file.commit()) {
        throw FileError(path, MediaFileText::tr("the file cannot be written (%1)").arg(file.errorString()));
    }
}

std::unique_ptr<MediaFile> openMediaFile(const QString& path) {
    requireReadable(path);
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

} // namespace sudokucam::source

#include "media/picture_writer.h"

#include "media/comment.h"
#include "media/failure.h"
#include "store/file_access.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageWriter>

namespace sudokucam::media {
namespace {

constexpr int kSavedQuality = 92; // Of 100, for lossy formats.

QByteArray formatNamedBy(const QString& path) {
    return QFileInfo(path).suffix().toLower().toUtf8();
}

} // namespace

bool namesWritablePicture(const QString& path) {
    return QImageWriter::supportedImageFormats().contains(formatNamedBy(path));
}

void savePicture(const QImage& image, const QString& path, const QString& comment) {
    if (!namesWritablePicture(path)) {
        throw store::FileError(path,
                               MediaText::tr("the name must end in a picture format, such as .png or .jpg"));
    }
    if (!QFileInfo(QFileInfo(path).absolutePath()).isDir()) {
        throw store::FileError(path, MediaText::tr("the folder does not exist"));
    }

    // Encoded first, because only the file knows why a write failed.
    const QByteArray format = formatNamedBy(path);
    QBuffer encoded;
    QImageWriter writer(&encoded, format);
    if (format != "png") { // For PNG, Qt takes a high quality to mean no compression.
        writer.setQuality(kSavedQuality);
    }
    QImage commented = image;
    if (!comment.isEmpty()) {
        commented.setText(kCommentField, comment);
    }
    if (!writer.write(commented)) {
        throw store::FileError(path,
                               MediaText::tr("the picture cannot be encoded (%1)").arg(writer.errorString()));
    }
    store::writeWholeFile(path, encoded.data());
}

} // namespace sudokucam::media

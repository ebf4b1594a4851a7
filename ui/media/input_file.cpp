#include "media/input_file.h"

#include "media/failure.h"
#include "store/file_access.h"

#include <QFileInfo>

namespace sudokucam::media {
namespace {

store::FileError unreadable(const QString& path, const QString& cause) {
    return {path, MediaText::tr("the file cannot be read (%1)").arg(cause)};
}

} // namespace

InputFile::InputFile(const QString& path) : file_(path) {
    store::requireReadable(path);
    if (!QFileInfo(path).isFile()) {
        throw store::FileError(path, MediaText::tr("this is a device or a pipe, not a file"));
    }
    if (!file_.open(ReadOnly) || !QIODevice::open(ReadOnly | Unbuffered)) {
        throw unreadable(path, file_.errorString());
    }
    sizeWhenOpened_ = file_.size();
    if (sizeWhenOpened_ == 0) {
        throw store::FileError(path, MediaText::tr("the file is empty"));
    }
}

QByteArray InputFile::bytesAt(qint64 offset, qint64 length) {
    return offset >= 0 && offset < sizeWhenOpened_ && file_.seek(offset) ? file_.read(length) : QByteArray();
}

void InputFile::requireIntact() const {
    if (!readFailure_.isEmpty()) {
        throw unreadable(path(), readFailure_);
    }
    if (size() < sizeWhenOpened_) {
        throw store::FileError(path(), MediaText::tr("the file was cut off while it was open"));
    }
}

qint64 InputFile::readData(char* data, qint64 length) {
    if (file_.pos() != pos() && !file_.seek(pos())) {
        return 0; // A damaged file may point further than any file reaches.
    }
    const qint64 count = file_.read(data, length);
    if (count < 0) {
        readFailure_ = file_.errorString();
    }
    return count;
}

} // namespace sudokucam::media

#include "model/stored_file.h"

#include "source/media_file.h"

#include <QDir>
#include <QFileInfo>

#include <utility>

namespace sudokucam::model {
namespace {

constexpr qint64 kMostStoredBytes = 64 << 20;

} // namespace

std::optional<QByteArray> StoredFile::read() const {
    if (!QFileInfo(path_).isFile()) {
        return std::nullopt;
    }
    QFile file(path_);
    return file.open(QIODevice::ReadOnly) ? file.read(std::min(file.size(), kMostStoredBytes)) : QByteArray();
}

QString StoredFile::setAside() const {
    QString aside = path_ + ".unread";
    for (int copy = 2; QFile::exists(aside); ++copy) {
        aside = path_ + ".unread-" + QString::number(copy);
    }
    return QFile::rename(path_, aside) ? aside : path_;
}

void StoredFile::write(const QByteArray& bytes) {
    disk_.add([this, path = path_, bytes]() -> DiskQueue::Sequel {
        try {
            QDir().mkpath(QFileInfo(path).path());
            source::writeWholeFile(path, bytes);
            return {};
        } catch (const source::FileError& error) {
            return [this, text = QString::fromUtf8(error.what())] {
                if (!std::exchange(hasFailed_, true)) {
                    emit writeFailed(text);
                }
            };
        }
    });
}

} // namespace sudokucam::model

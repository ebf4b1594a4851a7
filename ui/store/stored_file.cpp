#include "store/stored_file.h"

#include "store/file_access.h"

#include <QDir>
#include <QFileInfo>
#include <QLockFile>

#include <utility>

namespace sudokucam::store {
namespace {

constexpr qint64 kMostStoredBytes = 64 << 20;
constexpr int kLongestLockWaitMs = 1000;

std::optional<QByteArray> readStored(const QString& path) {
    if (!QFileInfo(path).isFile()) {
        return std::nullopt;
    }
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.read(std::min(file.size(), kMostStoredBytes)) : QByteArray();
}

} // namespace

std::optional<QByteArray> StoredFile::read() const {
    return readStored(path_);
}

QString StoredFile::setAside() const {
    QString aside = path_ + ".unread";
    for (int copy = 2; QFile::exists(aside); ++copy) {
        aside = path_ + ".unread-" + QString::number(copy);
    }
    return QFile::rename(path_, aside) ? aside : path_;
}

void StoredFile::update(const std::function<QByteArray(const QByteArray&)>& compose) {
    disk_.add([this, path = path_, compose]() -> DiskQueue::FollowUp {
        try {
            QDir().mkpath(QFileInfo(path).path());
            QLockFile lock(path + ".lock");
            lock.tryLock(kLongestLockWaitMs); // without it, saving is still better than not
            store::writeWholeFile(path, compose(readStored(path).value_or(QByteArray())));
            return {};
        } catch (const FileError& error) {
            return [this, text = error.text()] {
                if (!std::exchange(hasFailed_, true)) {
                    emit writeFailed(text);
                }
            };
        }
    });
}

} // namespace sudokucam::store

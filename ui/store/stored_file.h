#pragma once

#include "store/job_queue.h"

#include <QObject>
#include <QTimer>

namespace sudokucam::store {

/// A file of the program's own, which only its owner may read. Each version is written at once and
/// atomically, so a crash loses nothing. A version that cannot be written is tried again until it can, and
/// once more at the end.
class StoredFile : public QObject {
    Q_OBJECT

public:
    /// Both are called on another thread.
    struct Format {
        /// Contents that are not ours to replace are moved aside first.
        std::function<bool(const QByteArray&)> mayReplace;
        /// What to write when another window has stored something since we last did.
        std::function<QByteArray(const QByteArray& own, const QByteArray& ownBefore,
                                 const QByteArray& stored)>
            merge;
    };

    StoredFile(QString path, Format format);
    ~StoredFile() override;
    StoredFile(const StoredFile&) = delete;
    StoredFile& operator=(const StoredFile&) = delete;

    struct Contents {
        QByteArray bytes;    ///< Empty if there is no such file, or it is not ours to replace.
        QString asidePath{}; ///< Where it is kept, if it is not.
    };

    /// Waits for the disk, so call it before there is a window.
    Contents read();
    /// Later and on another thread, writes what `compose` gives. Other windows wait.
    void update(std::function<QByteArray()> compose);
    /// Later, merges in what another window has stored, if any has.
    void catchUp();
    /// Waits for the disk, and tries again what has failed. Returns whether all is written.
    bool flush();

    /// Why the latest version is not written, with the file's name. Empty unless a write has failed.
    [[nodiscard]] const QString& error() const { return error_; }

signals:
    void errorChanged();
    void setAside(const QString& path);
    /// The file holds more than our own version.
    void merged(const QByteArray& own, const QByteArray& stored);

private:
    class Writer;

    void write();
    void setError(const QString& error);

    std::shared_ptr<Writer> writer_;
    std::function<QByteArray()> latest_;
    int version_ = 0;
    QString error_;
    QTimer retry_;
    JobQueue disk_;
};

} // namespace sudokucam::store

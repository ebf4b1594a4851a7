#pragma once

#include "store/job_queue.h"

#include <QObject>
#include <QTimer>

namespace sudokucam::store {

/// One of the program's data files, readable only by its owner. Each version is written at once and
/// atomically, so a crash loses nothing. A failed write is retried until it succeeds, and once more on
/// destruction.
class StoredFile : public QObject {
    Q_OBJECT

public:
    /// Both functions are called on a worker thread; `read` also calls `mayReplace` on its caller's thread.
    struct Format {
        /// False for contents that are damaged or from a later version. Such a file is moved aside first.
        std::function<bool(const QByteArray&)> mayReplace;
        /// A three-way merge, for when another window has changed the file. `ownBefore` is the base.
        std::function<QByteArray(const QByteArray& own, const QByteArray& ownBefore,
                                 const QByteArray& stored)>
            merge;
    };

    StoredFile(QString path, Format format);
    ~StoredFile() override;
    StoredFile(const StoredFile&) = delete;
    StoredFile& operator=(const StoredFile&) = delete;

    struct Contents {
        QByteArray bytes;    ///< Empty if there is no such file, or `mayReplace` rejected it.
        QString asidePath{}; ///< Where a rejected file now is.
    };

    /// Waits for the disk, so call it before there is a window.
    Contents read();
    /// Asynchronously calls `compose` and writes its result, under a lock file that makes other windows wait.
    void update(std::function<QByteArray()> compose);
    /// Asynchronously rereads the file, and emits `merged` if another window has changed it.
    void catchUp();
    /// Waits for pending writes, and retries a failed one. Returns whether everything is written.
    bool flush();

    /// Why the latest version is not written, with the file's name. Empty unless a write has failed.
    [[nodiscard]] const QString& error() const { return error_; }

signals:
    void errorChanged();
    void setAside(const QString& path);
    /// The file also holds changes from another window.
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

#pragma once

#include "store/disk_queue.h"

#include <QObject>

namespace sudokucam::store {

/// A file of the program's own. Each version is written at once and atomically, so a crash loses nothing.
class StoredFile : public QObject {
    Q_OBJECT

public:
    explicit StoredFile(QString path) : path_(std::move(path)) {}

    /// Waits for the disk, so call it before there is a window. Nothing if there is no such file.
    [[nodiscard]] std::optional<QByteArray> read() const;
    /// Moves a file that could not be understood out of the way of the next write, and returns its new path.
    [[nodiscard]] QString setAside() const;
    /// Later and on another thread, writes what `compose` makes of the file's contents. Other windows wait.
    void update(const std::function<QByteArray(const QByteArray&)>& compose);

signals:
    /// At most once in a run. The error names the file.
    void writeFailed(const QString& error);

private:
    QString path_;
    bool hasFailed_ = false;
    DiskQueue disk_;
};

} // namespace sudokucam::store

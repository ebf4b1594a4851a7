#pragma once

#include <QFileDevice>
#include <QString>

#include <filesystem>
#include <stdexcept>

namespace sudokucam::store {

/// A file cannot be read or written.
class FileError : public std::runtime_error {
public:
    FileError(const QString& path, const QString& cause)
        : std::runtime_error((path + ": " + cause).toStdString()), cause_(cause) {}

    /// The path and the cause: "b.jpg: the file is empty".
    [[nodiscard]] QString text() const { return QString::fromUtf8(what()); }
    [[nodiscard]] const QString& cause() const { return cause_; }

private:
    QString cause_;
};

/// A path for other libraries. It is absolute, so that no file name can be mistaken for a URL.
std::filesystem::path nativePath(const QString& path);

/// nativePath in UTF-8, for C libraries.
std::string utf8Path(const QString& path);

/// For showing to the user: "~/Pictures/a.png".
QString displayPath(const QString& path);

/// Throws FileError unless `path` can be opened for reading and is not a folder.
void requireReadable(const QString& path);

/// Writes the file atomically, by default with the usual permissions. Throws FileError.
void writeWholeFile(const QString& path, const QByteArray& bytes, QFileDevice::Permissions permissions = {});

} // namespace sudokucam::store

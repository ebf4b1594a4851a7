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

    /// Names both: "b.jpg: the file is empty".
    [[nodiscard]] QString text() const { return QString::fromUtf8(what()); }
    [[nodiscard]] const QString& cause() const { return cause_; }

private:
    QString cause_;
};

/// For other libraries. It is absolute, so it cannot be taken for an address, whatever the file is called.
std::filesystem::path nativePath(const QString& path);

/// The same in UTF-8, for those written in C.
std::string utf8Path(const QString& path);

/// For showing to the user: "~/Pictures/a.png".
QString displayPath(const QString& path);

/// Throws FileError unless `path` names something that can be opened for reading and is no folder.
void requireReadable(const QString& path);

/// Writes all of the file or none of it, by default with the usual permissions. Throws FileError.
void writeWholeFile(const QString& path, const QByteArray& bytes, QFileDevice::Permissions permissions = {});

} // namespace sudokucam::store

#include "store/file_access.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace sudokucam::store {
namespace {

struct FileText {
    Q_DECLARE_TR_FUNCTIONS(FileText)
};

} // namespace

std::filesystem::path nativePath(const QString& path) {
    // QFileInfo would collapse "link/.." textually. A failure gives an empty path, which opens nothing.
    std::error_code error;
    return std::filesystem::absolute(path.toStdU16String(), error);
}

std::string utf8Path(const QString& path) {
    return QString::fromStdU16String(nativePath(path).u16string()).toStdString();
}

QString displayPath(const QString& path) {
    const QString home = QDir::homePath();
    return QDir::toNativeSeparators(path.startsWith(home + '/') ? '~' + path.mid(home.size()) : path);
}

void requireReadable(const QString& path) {
    // Qt cannot tell a missing file from one in a folder that may not be entered.
    std::error_code error;
    const auto status = std::filesystem::status(nativePath(path), error);
    if (status.type() == std::filesystem::file_type::not_found) {
        // Qt replaces the bytes of a name that it cannot decode, and then cannot find the file.
        throw FileError(path, path.contains(QChar::ReplacementCharacter)
                                  ? FileText::tr("the name is not in UTF-8; rename the file")
                                  : FileText::tr("there is no such file"));
    }
    if (status.type() == std::filesystem::file_type::directory) {
        throw FileError(path, FileText::tr("this is a folder, not a file"));
    }
    if (error && error != std::errc::permission_denied) {
        throw FileError(path, QString::fromStdString(error.message()));
    }
    if (!QFileInfo(path).isReadable()) {
        throw FileError(path, FileText::tr("you have no permission to read the file"));
    }
}

void writeWholeFile(const QString& path, const QByteArray& bytes, QFileDevice::Permissions permissions) {
    QSaveFile file(path);
    // Unbuffered, as Qt 6.4's commit overlooks a failure of its own flush.
    bool isOk = file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    if (isOk && permissions != QFileDevice::Permissions()) {
        file.setPermissions(permissions); // some file systems have none
    }
    // A write that fills the disk only returns a short count; the next write reports the error.
    for (qint64 done = 0; isOk && done < bytes.size();) {
        const qint64 written = file.write(bytes.constData() + done, bytes.size() - done);
        isOk = written > 0;
        done += written;
    }
    if (!isOk || !file.commit()) {
        throw FileError(path, FileText::tr("writing failed (%1)").arg(file.errorString()));
    }
}

} // namespace sudokucam::store

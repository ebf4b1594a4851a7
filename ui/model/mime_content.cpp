#include "model/mime_content.h"

#include <QDir>
#include <QMimeData>
#include <QUrl>

namespace sudokucam::model {

std::optional<QString> fileIn(const QMimeData& data) {
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            return url.toLocalFile();
        }
    }
    // Text beside a picture only describes it.
    const QString text = data.hasImage() ? QString() : data.text().trimmed();
    if (text.contains('\n')) {
        return std::nullopt;
    }
    if (text.startsWith("file://")) {
        return QUrl(text).toLocalFile();
    }
    return text.startsWith(QDir::rootPath()) ? std::optional(text) : std::nullopt;
}

QImage pictureIn(const QMimeData& data) {
    return qvariant_cast<QImage>(data.imageData());
}

bool holdsSomethingToOpen(const QMimeData& data) {
    return data.hasImage() || fileIn(data);
}

} // namespace sudokucam::model

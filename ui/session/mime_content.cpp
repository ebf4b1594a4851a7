#include "session/mime_content.h"

#include "formats/puzzle_list.h"
#include "notation/links.h"

#include <QDir>
#include <QMimeData>
#include <QRegularExpression>
#include <QUrl>

namespace sudokucam::session {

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
    return QDir::isAbsolutePath(text) && !text.startsWith(':') ? std::optional(text) : std::nullopt;
}

std::optional<capture::NetworkAddress> addressIn(const QMimeData& data) {
    static const QRegularExpression cells("[0-9.]{81}");
    const bool holdsPuzzle = data.text().contains(cells) || notation::readLink({data.text().toStdString()});
    const auto address =
        data.hasImage() || holdsPuzzle ? std::nullopt : capture::NetworkAddress::parse(data.text());
    return address && address->looksLikeWebSite() ? std::nullopt : address;
}

QImage pictureIn(const QMimeData& data) {
    return qvariant_cast<QImage>(data.imageData());
}

std::optional<QString> puzzleTextIn(const QMimeData& data) {
    formats::PuzzleList list;
    list.pasted = data.text().toUtf8();
    if (data.hasImage() || data.hasUrls()) {
        const std::vector<notation::TextItem> first = formats::readPage(list, 0, 1);
        return !first.empty() && first.front().board ? std::optional(data.text()) : std::nullopt;
    }
    return data.text().trimmed().isEmpty() ? std::nullopt : std::optional(data.text());
}

bool holdsSomethingToOpen(const QMimeData& data) {
    return data.hasImage() || fileIn(data) || puzzleTextIn(data);
}

} // namespace sudokucam::session

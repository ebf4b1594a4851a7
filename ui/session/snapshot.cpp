#include "session/snapshot.h"

#include "explain/layer_sheet.h"
#include "explain/straightened.h"
#include "explain/tour.h"
#include "media/picture_writer.h"
#include "store/file_access.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QUuid>

#include <filesystem>

namespace sudokucam::session {
namespace {

void makeFolder(const QString& folder) {
    std::error_code error; // QDir::mkpath would not say why
    std::filesystem::create_directories(store::nativePath(folder), error);
    if (error) {
        throw store::FileError(folder,
                               QCoreApplication::translate("Snapshot", "the folder cannot be made (%1)")
                                   .arg(QString::fromLocal8Bit(error.message().c_str())));
    }
}

} // namespace

QImage render(const Snapshot& snapshot) {
    overlay::Presentation presentation = snapshot.presentation;
    presentation.flipped = snapshot.isPrintMirrored;
    const auto renderer = snapshot.form == SnapshotForm::frame
                              ? overlay::renderScan
                              : (snapshot.form == SnapshotForm::straightened ? explain::renderStraightened
                                                                             : explain::renderLayerSheet);
    return renderer(snapshot.scanned->frame.pixels, snapshot.scanned->result, presentation);
}

QString snapshotFileName(const QDateTime& time, int ordinal) {
    const QString suffix = ordinal > 1 ? '-' + QString::number(ordinal) : QString();
    return QStringLiteral("sudoku-%1%2.png").arg(time.toString("yyyy-MM-dd-HHmmss"), suffix);
}

QString saveUnderNewName(const QImage& picture, const QString& folder, const QDateTime& time) {
    makeFolder(folder);
    const QDir place(folder);
    // Looking for a free name first would race with another window. A rename never replaces a file.
    QFile draft(place.filePath('.' + QUuid::createUuid().toString(QUuid::Id128) + ".png"));
    try {
        media::savePicture(picture, draft.fileName());
    } catch (const store::FileError& error) {
        throw store::FileError(folder, error.cause());
    }
    for (int ordinal = 1;; ++ordinal) {
        QString path = place.filePath(snapshotFileName(time, ordinal));
        if (draft.rename(path)) {
            return path;
        }
        if (!QFile::exists(path)) {
            const QString cause = draft.errorString();
            draft.remove();
            throw store::FileError(path, cause);
        }
    }
}

QString saveSlides(const Snapshot& snapshot, const QString& folder, const QDateTime& time) {
    makeFolder(folder);
    QDir place(folder);
    QString name;
    for (int ordinal = 1; name.isEmpty() || place.exists(name); ++ordinal) {
        name = QFileInfo(snapshotFileName(time, ordinal)).completeBaseName();
    }
    place.setPath(place.filePath(name));
    makeFolder(place.path());
    overlay::Presentation presentation = snapshot.presentation;
    presentation.flipped = snapshot.isPrintMirrored;
    const pipeline::ScannedFrame& scanned = *snapshot.scanned;
    for (int number = 0; const overlay::Layer layer : explain::inTourOrder(scanned.result)) {
        media::savePicture(
            explain::renderSlide(layer, scanned.frame.pixels, scanned.result, presentation),
            place.filePath(
                QStringLiteral("%1-%2.png").arg(++number, 2, 10, QChar('0')).arg(overlay::layerName(layer))));
    }
    return place.path();
}

} // namespace sudokucam::session

#include "model/locations.h"

#include "source/platform.h"

#include <QDir>
#include <QStandardPaths>

namespace sudokucam::model {

Locations Locations::standard() {
    return {source::systemDeviceFolder(),
            QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) +
                "/sudokucam/settings.json",
            QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/sudokucam/board.json",
            QStandardPaths::writableLocation(QStandardPaths::PicturesLocation) + "/SudokuCam"};
}

QString displayPath(const QString& path) {
    const QString home = QDir::homePath();
    return QDir::toNativeSeparators(path.startsWith(home + '/') ? '~' + path.mid(home.size()) : path);
}

} // namespace sudokucam::model

#include "session/locations.h"

#include "capture/platform.h"

#include <QStandardPaths>

namespace sudokucam::session {

Locations Locations::standard() {
    return {capture::systemDeviceFolder(),
            QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) +
                "/sudokucam/settings.json",
            QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/sudokucam/board.json",
            QStandardPaths::writableLocation(QStandardPaths::PicturesLocation) + "/SudokuCam"};
}

} // namespace sudokucam::session

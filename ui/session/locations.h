#pragma once

#include <QString>

namespace sudokucam::session {

/// Where on this computer the program looks and writes.
struct Locations {
    QString deviceFolder;
    QString settingsFile;
    QString boardFile;
    QString snapshotFolder; ///< Made when the first snapshot is saved.

    static Locations standard();
};

} // namespace sudokucam::session

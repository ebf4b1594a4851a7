#pragma once

#include <QString>

namespace sudokucam::session {

/// The files and folders that the program reads and writes.
struct Locations {
    QString deviceFolder;
    QString settingsFile;
    QString boardFile;
    QString snapshotFolder; ///< Made when the first snapshot is saved.

    static Locations standard();
};

} // namespace sudokucam::session

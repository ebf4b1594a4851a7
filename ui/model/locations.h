#pragma once

#include <QString>

namespace sudokucam::model {

/// Where on this computer the program looks and writes.
struct Locations {
    QString deviceFolder;
    QString settingsFile;
    QString boardFile;
    QString snapshotFolder; ///< Made when the first snapshot is saved.

    static Locations standard();
};

/// For showing to the user: "~/Pictures/a.png".
QString displayPath(const QString& path);

} // namespace sudokucam::model

#pragma once

#include "overlay/overlay.h"
#include "pipeline/scanned_frame.h"

class QDateTime;

namespace sudokucam::session {

enum class SnapshotForm {
    frame,
    straightened, ///< The main puzzle alone, rectified.
    layerSheet,
    slides ///< A picture for each layer; see saveSlides.
};

/// What the window shows at one moment. Cheap to copy, and safe to hand to another thread.
struct Snapshot {
    pipeline::ScannedFramePtr scanned; ///< Never null.
    overlay::Presentation presentation;
    bool isPrintMirrored = false; ///< In the frame as it arrived.
    SnapshotForm form = SnapshotForm::frame;
};

/// Renders at the frame's full resolution, with the print unmirrored however the window shows it.
QImage render(const Snapshot& snapshot);

/// "sudoku-2025-03-14-092653.png", or with `ordinal` 2 "sudoku-2025-03-14-092653-2.png".
QString snapshotFileName(const QDateTime& time, int ordinal = 1);

/// Writes the picture into the folder under a name that is not taken, and returns its path. The file appears
/// whole or not at all. Throws store::FileError.
QString saveUnderNewName(const QImage& picture, const QString& folder, const QDateTime& time);

/// Writes a numbered picture of each layer into a new subfolder of `folder`, and returns the subfolder's
/// path. Throws store::FileError.
QString saveSlides(const Snapshot& snapshot, const QString& folder, const QDateTime& time);

} // namespace sudokucam::session

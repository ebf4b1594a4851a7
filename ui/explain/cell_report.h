#pragma once

#include "scan/result.h"

#include <QImage>
#include <vector>

namespace sudokucam::explain {

/// How the scanner read one cell, for the cell inspector. It reveals nothing of the solution.
struct CellReport {
    struct Figure {
        QImage picture;
        QString label;
    };

    /// One reader's two likeliest readings.
    struct Opinion {
        QString reader;
        QString odds;
    };

    QString title;
    /// The cell's pixels. If it has a glyph, also its zones and the nearest template of each of the three
    /// nearest digits.
    std::vector<Figure> figures;
    std::vector<Opinion> opinions;
    QString reason;
    bool wasRead = false; ///< False if this frame of a video left the cell for a later one.
};

/// `found` must have a trace.
CellReport reportOnCell(const cv::Mat3b& frame, const scan::Puzzle& found, puzzle::Cell cell);

} // namespace sudokucam::explain

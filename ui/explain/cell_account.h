#pragma once

#include "scan/result.h"

#include <QImage>
#include <vector>

namespace sudokucam::explain {

/// All that the scanner made of one cell. It says nothing of the solution.
struct CellAccount {
    struct Figure {
        QImage picture;
        QString label;
    };

    /// Its two likeliest readings.
    struct Opinion {
        QString reader;
        QString odds;
    };

    QString title;
    /// The cell's pixels; and for a mark its zones, and the nearest template of each of the three nearest
    /// digits.
    std::vector<Figure> figures;
    std::vector<Opinion> opinions;
    QString reason;
    bool wasRead = false; ///< A frame of a video leaves some cells for later.
};

/// The puzzle is traced.
CellAccount accountFor(const cv::Mat3b& frame, const scan::Puzzle& found, puzzle::Cell cell);

} // namespace sudokucam::explain

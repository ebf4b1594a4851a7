#pragma once

#include <QImageReader>

namespace sudokucam::test {

/// Debian has Qt's PDF plugin, and conda-forge has not.
inline bool canReadPdf() {
    return QImageReader::supportedImageFormats().contains("pdf");
}

} // namespace sudokucam::test

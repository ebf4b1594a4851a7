#pragma once

#include "overlay/layers.h"
#include "scan/result.h"

#include <QImage>
#include <QRectF>
#include <opencv2/core/mat.hpp>

class QPainter;

namespace sudokucam::overlay {

/// How a scanned frame is to be shown.
struct Presentation {
    LayerSet layers = LayerSet::defaults();
};

/// Paints the frame and its layers, stretched over `target`. Lines and text are drawn at the painter's
/// resolution, not the frame's. A layer whose data the result lacks is left out.
void paintScan(QPainter& painter, const QRectF& target, const cv::Mat3b& frame, const scan::Result& result,
               const Presentation& presentation);

/// The same at the frame's own size. Needs a QGuiApplication; any thread will do.
QImage renderScan(const cv::Mat3b& frame, const scan::Result& result, const Presentation& presentation);

} // namespace sudokucam::overlay

#include "overlay/frame_painter.h"

#include "overlay/stretch.h"

#include <opencv2/imgproc.hpp>

namespace sudokucam::overlay {

namespace {

/// Shrinks by a whole factor with area averaging. Bilinear scaling alone would drop a large photo's thin
/// lines.
cv::Mat3b reducedFor(cv::Size size, const cv::Mat3b& picture) {
    const int factor = std::min(picture.cols / size.width, picture.rows / size.height);
    if (factor < 2) {
        return picture;
    }
    const cv::Size whole = picture.size() / factor;
    cv::Mat3b reduced;
    cv::resize(picture(cv::Rect({}, whole * factor)), reduced, whole, 0, 0, cv::INTER_AREA);
    return reduced;
}

/// The visible part of the frame, in its pixels.
cv::Rect visiblePart(const Canvas& canvas, cv::Size frame) {
    const QRectF target = canvas.target();
    QRectF part = QTransform::fromScale(frame.width / target.width(), frame.height / target.height())
                      .mapRect(canvas.visible().translated(-target.topLeft()));
    part.moveLeft(canvas.isFlipped() ? frame.width - part.right() : part.left());
    const QRect whole = part.toAlignedRect();
    return cv::Rect(whole.x(), whole.y(), whole.width(), whole.height()) & cv::Rect({}, frame);
}

} // namespace

// QPainter is slow to scale and convert, so that is done here and it only has to copy.
void paintFrame(const Canvas& canvas, const cv::Mat3b& frame) {
    QPainter& painter = canvas.painter();
    const cv::Rect part = visiblePart(canvas, frame.size());
    const cv::Point2f half(0.5F, 0.5F);
    const QRectF place(canvas.map(cv::Point2f(part.tl()) - half), canvas.map(cv::Point2f(part.br()) - half));
    const QRect pixels = painter.deviceTransform().mapRect(place.normalized()).toRect();
    if (part.empty() || pixels.isEmpty()) {
        return;
    }
    const cv::Size size(pixels.width(), pixels.height());
    const QTransform fromDevice = painter.deviceTransform().inverted();
    painter.setRenderHint(QPainter::Antialiasing, false);
    stretch(reducedFor(size, frame(part)), size, canvas.isFlipped(), [&](int top, const cv::Mat4b& strip) {
        painter.drawImage(
            fromDevice.mapRect(QRectF(pixels.left(), pixels.top() + top, strip.cols, strip.rows)),
            borrowImage(strip, QImage::Format_RGB32));
    });
    painter.setRenderHint(QPainter::Antialiasing);
}

} // namespace sudokucam::overlay

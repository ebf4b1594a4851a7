#include "source/image_frame.h"

#include <algorithm>

namespace sudokucam::source {

cv::Mat3b toFrame(const QImage& image) {
    if (image.isNull()) {
        return {};
    }
    const QImage pixels = image.convertToFormat(image.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied
                                                                        : QImage::Format_RGB32);
    cv::Mat3b frame(pixels.height(), pixels.width());
    for (int row = 0; row < frame.rows; ++row) {
        const auto* from = reinterpret_cast<const QRgb*>(pixels.constScanLine(row));
        const QRgb opaque = pixels.hasAlphaChannel() ? 0 : qRgba(0, 0, 0, 255);
        std::transform(from, from + frame.cols, frame[row], [opaque](QRgb pixel) {
            const int white = 255 - qAlpha(pixel | opaque);
            return cv::Vec3b(qBlue(pixel) + white, qGreen(pixel) + white, qRed(pixel) + white);
        });
    }
    return frame;
}

} // namespace sudokucam::source

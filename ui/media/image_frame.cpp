#include "media/image_frame.h"

#include <opencv2/core.hpp>

#include <algorithm>
#include <span>

namespace sudokucam::media {
namespace {

/// `image` must have 32 bits a pixel.
std::span<const QRgb> pixelRow(const QImage& image, int row) {
    return {reinterpret_cast<const QRgb*>(image.constScanLine(row)), static_cast<std::size_t>(image.width())};
}

/// Qt returns a null image when it runs out of memory.
QImage converted(const QImage& image, QImage::Format format) {
    QImage result = image.convertToFormat(format);
    if (result.isNull()) {
        throw std::bad_alloc();
    }
    return result;
}

/// Light shading can far outweigh dark digits, so even a small share of dark ink selects a white background.
Background contrastingBackground(const QImage& premultiplied) {
    constexpr std::int64_t kMostLightPerDark = 200;
    std::int64_t light = 0;
    std::int64_t dark = 0;
    for (int row = 0; row < premultiplied.height(); ++row) {
        for (const QRgb pixel : pixelRow(premultiplied, row)) {
            (2 * qGray(pixel) > qAlpha(pixel) ? light : dark) += qAlpha(pixel);
        }
    }
    return light > kMostLightPerDark * dark ? Background::black : Background::white;
}

} // namespace

cv::Mat3b toFrame(const QImage& image, Background background) {
    if (image.isNull()) {
        return {};
    }
    const QImage pixels = converted(image, image.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied
                                                                   : QImage::Format_RGB32);
    // Premultiplied colours are already composited on black.
    const bool addsWhite = pixels.hasAlphaChannel() && background == Background::white;
    cv::Mat3b frame(pixels.height(), pixels.width());
    for (int row = 0; row < frame.rows; ++row) {
        std::ranges::transform(pixelRow(pixels, row), frame[row], [addsWhite](QRgb pixel) {
            const int white = addsWhite ? 255 - qAlpha(pixel) : 0;
            return cv::Vec3b(qBlue(pixel) + white, qGreen(pixel) + white, qRed(pixel) + white);
        });
    }
    return frame;
}

cv::Mat3b toFrame(const QImage& image) {
    if (!image.hasAlphaChannel()) {
        return toFrame(image, Background::white);
    }
    const QImage premultiplied = converted(image, QImage::Format_ARGB32_Premultiplied);
    return toFrame(premultiplied, contrastingBackground(premultiplied));
}

} // namespace sudokucam::media

#include "overlay/ink/digit_printer.h"

#include "overlay/digit_shapes.h"

#include <QCache>
#include <opencv2/core.hpp>
#include <opencv2/core/utils/tls.hpp>

#include <map>
#include <numbers>
#include <numeric>

namespace sudokucam::overlay {

namespace {

constexpr int kPixelStep = 4;       // heights are rounded to this, so that a moving page needs few
constexpr int kTallestMask = 256;   // pixels
constexpr int kBlurSteps = 4;       // per pixel
constexpr int kShadeStep = 4;       // side in pixels of a block that shares one light sample
constexpr float kMostSmear = 0.08F; // digit heights
constexpr float kDarkestShade = 0.45F;
constexpr float kLightestShade = 1.12F;

/// matchPrint with a cache, since a video has the same sample in frame after frame.
Typography cachedTypography(const std::shared_ptr<const scan::PrintSample>& sample) {
    static cv::TLSData<std::map<std::weak_ptr<const scan::PrintSample>, Typography, std::owner_less<>>>
        perThread;
    auto& known = perThread.getRef();
    if (!sample) {
        return {};
    }
    std::erase_if(known, [](const auto& entry) { return entry.first.expired(); });
    const auto entry = known.find(sample);
    return entry == known.end() ? known[sample] = matchPrint(*sample) : entry->second;
}

cv::Mat1b cachedMask(const QString& text, int typeface, int pixels, int blurSteps) {
    static cv::TLSData<QCache<QString, cv::Mat1b>> perThread;
    auto& cache = perThread.getRef();
    const QString key = QStringLiteral("%1 %2 %3 %4").arg(text).arg(typeface).arg(pixels).arg(blurSteps);
    if (!cache.contains(key)) {
        cache.insert(key, new cv::Mat1b(renderMask(text, typeface, pixels,
                                                   static_cast<float>(blurSteps) / kBlurSteps)));
    }
    return *cache[key];
}

/// Approximates `map` by an affine map, fitted at the image's centre and the midpoints of its edges.
QTransform affineApproximation(cv::Size size, const std::function<QPointF(cv::Point2f)>& map) {
    const cv::Point2f reach = cv::Point2f(cv::Point(size)) / 2;
    const QPointF across = (map({reach.x, 0}) - map({-reach.x, 0})) / size.width;
    const QPointF down = (map({0, reach.y}) - map({0, -reach.y})) / size.height;
    const QPointF origin = map({}) - across * reach.x - down * reach.y;
    return {across.x(), across.y(), down.x(), down.y(), origin.x(), origin.y()};
}

bool hasInk(const cv::Mat1b& mask, cv::Rect block) {
    int any = 0;
    for (int y = block.y; y < block.br().y; ++y) {
        any = std::accumulate(&mask(y, block.x), &mask(y, block.x) + block.width, any, std::bit_or());
    }
    return any != 0;
}

QImage shadedImage(const cv::Mat1b& mask, const QColor& colour, const cv::Mat3b& frame,
                   const QTransform& toFrame, const cv::Vec3b& paper) {
    constexpr float kBlack = 24; // grey levels, so that noise on a dark page does not mottle the ink
    const auto lightOf = [](const cv::Vec3b& pixel) { return static_cast<float>(pixel[1]) + kBlack; };
    const QRgb plain = colour.rgb();
    const float perLight = 1 / lightOf(paper);
    const QPointF origin = toFrame.map(QPointF(kShadeStep, kShadeStep) / 2);
    const QPointF across(toFrame.m11(), toFrame.m12());
    const QPointF down(toFrame.m21(), toFrame.m22());
    QImage image(mask.cols, mask.rows, QImage::Format_ARGB32_Premultiplied);

    image.fill(Qt::transparent);

    auto* const pixels = reinterpret_cast<QRgb*>(image.bits());
    for (int top = 0; top < mask.rows; top += kShadeStep) {
        for (int left = 0; left < mask.cols; left += kShadeStep) {
            const cv::Rect block = cv::Rect(left, top, kShadeStep, kShadeStep) & cv::Rect({}, mask.size());
            // Most blocks have no ink, and reading the frame under one misses the cache.
            if (!hasInk(mask, block)) {
                continue;
            }
            const QPoint under = (origin + left * across + top * down).toPoint();
            const cv::Vec3b& pixel =
                frame(std::clamp(under.y(), 0, frame.rows - 1), std::clamp(under.x(), 0, frame.cols - 1));
            const float share = std::clamp(lightOf(pixel) * perLight, kDarkestShade, kLightestShade);
            const auto lit = [&](int level) { return std::min(static_cast<int>(level * share), 255); };
            const QRgb shaded = qRgba(lit(qRed(plain)), lit(qGreen(plain)), lit(qBlue(plain)), 0);
            for (int y = top; y < block.br().y; ++y) {
                for (int x = left; x < block.br().x; ++x) {
                    pixels[y * mask.cols + x] = qPremultiply(shaded | QRgb{mask(y, x)} << 24);
                }
            }
        }
    }
    return image;
}

} // namespace

DigitPrinter::DigitPrinter(const Canvas& canvas, const cv::Mat3b& frame, const scan::Puzzle& found)
    : canvas_(canvas), frame_(frame), found_(found), typography_(cachedTypography(found.print)) {
    if (!found.layout.cages().empty()) {
        typography_.height = std::min(typography_.height, kHeightAmongSums);
        typography_.offset = kOffsetAmongSums;
    }
    const double pixels = typography_.height * canvas.mapLength(found.mesh.cellSize()) *
                          canvas.painter().device()->devicePixelRatioF();
    pixels_ = std::min(kTallestMask, kPixelStep * (1 + cvFloor(pixels / kPixelStep)));
    // Add blur if this frame is less sharp than the sample. Edge width is inversely proportional to
    // sharpness, and widths add in quadrature.
    if (found.print && found.sharpness > 0 && found.sharpness < found.print->sharpness) {
        const auto edgeWidth = [&](float sharpness) {
            return 1 / (std::sqrt(2 * std::numbers::pi_v<float>) * sharpness * digits::kCellPixels *
                        typography_.height);
        };
        const float smear = std::sqrt(std::pow(edgeWidth(found.sharpness), 2.F) -
                                      std::pow(edgeWidth(found.print->sharpness), 2.F));
        typography_.blur = std::min(std::hypot(typography_.blur, smear), kMostSmear);
    }
}

void DigitPrinter::print(puzzle::Cell cell, puzzle::Digit digit, const QColor& colour) const {
    const cv::Mat1b mask =
        cachedMask(QString::fromStdString(found_.layout.textOf(digit)), typography_.typeface, pixels_,
                   cvRound(typography_.blur * pixels_ * kBlurSteps));
    const auto inFrame = [&](cv::Point2f fromMiddle) {
        const cv::Point2f set(fromMiddle.x * typography_.stretch - fromMiddle.y * typography_.slant,
                              fromMiddle.y);
        return found_.mesh.toPicture(centreOf(cell) + typography_.offset +
                                     set * (typography_.height / pixels_));
    };
    const QTransform toFrame = affineApproximation(mask.size(), [&](cv::Point2f point) {
        const cv::Point2f pixel = inFrame(point);
        return QPointF(pixel.x, pixel.y);
    });

    QPainter& painter = canvas_.painter();
    const QTransform before = painter.transform();
    painter.setTransform(
        affineApproximation(mask.size(), [&](cv::Point2f point) { return canvas_.map(inFrame(point)); }),
        true);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setRenderHint(QPainter::Antialiasing, false); // the image's edges are transparent anyway
    painter.drawImage(0, 0, shadedImage(mask, colour, frame_, toFrame, found_.cells[cell].paper));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(before);
}

} // namespace sudokucam::overlay

#include "overlay/digit_shapes.h"

#include "overlay/canvas.h"

#include <QPainterPathStroker>

namespace sudokucam::overlay {
namespace {

constexpr int kOutlinePixels = 140; // Font size for flattening curves; larger is smoother but slower.
constexpr double kNarrowing = 0.8;  // Horizontal scale of a two-digit number.
constexpr int kNumbers = puzzle::kLargestSide + 1;
constexpr int kLetters = 7;
constexpr double kHaloWidth = 0.22; // Digit heights, half of it outside the digit.

Polygons flatten(const QPainterPath& large) {
    Polygons outline;
    for (const QPolygonF& polygon : large.toSubpathPolygons()) {
        std::vector<cv::Point2f>& points = outline.emplace_back();
        for (const QPointF point : polygon) {
            points.emplace_back(point.x() / kOutlinePixels, point.y() / kOutlinePixels);
        }
    }
    return outline;
}

std::array<DigitShape, kNumbers + kLetters> makeShapes() {
    QPainterPathStroker stroker;
    stroker.setWidth(kHaloWidth * kOutlinePixels);
    stroker.setJoinStyle(Qt::RoundJoin);
    std::array<DigitShape, kNumbers + kLetters> shapes;
    for (int index = 0; index < kNumbers + kLetters; ++index) {
        const QString text = index < kNumbers ? QString::number(index) : QChar('A' + index - kNumbers);
        const QPainterPath path = QTransform::fromScale(kOutlinePixels, kOutlinePixels)
                                      .map(outlineOf(text, overlayFont(1, QFont::Bold)));
        shapes[index] = {flatten(path), flatten(stroker.createStroke(path).simplified())};
    }
    return shapes;
}

const DigitShape& shapeAt(int index) {
    static const auto shapes = makeShapes();
    return shapes.at(index);
}

} // namespace

const DigitShape& shapeOf(int number) {
    return shapeAt(number);
}

const DigitShape& shapeOf(puzzle::Digit digit, const puzzle::Layout& layout) {
    const int number = layout.lowestNumber() + digit.value() - 1;
    const char symbol = layout.symbolOf(digit);
    return shapeAt(layout.writesNumbers() || symbol < 'A' ? number : kNumbers + symbol - 'A');
}

QPainterPath outlineOf(const QString& text, QFont font) {
    font.setPixelSize(kOutlinePixels);
    font.setHintingPreference(QFont::PreferNoHinting);
    const auto pathOf = [&](const QString& written) {
        QPainterPath path;
        path.addText(0, 0, font, written);
        return path;
    };
    const QRectF eight = pathOf(QStringLiteral("8")).boundingRect();
    const QPainterPath path = pathOf(text);
    return QTransform::fromScale((text.size() > 1 ? kNarrowing : 1) / eight.height(), 1 / eight.height())
        .map(path.translated(-path.boundingRect().center().x(), -eight.center().y()));
}

} // namespace sudokucam::overlay

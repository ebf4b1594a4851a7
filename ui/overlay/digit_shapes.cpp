#include "overlay/digit_shapes.h"

#include "overlay/canvas.h"

#include <QPainterPathStroker>

namespace sudokucam::overlay {
namespace {

constexpr double kOutlinePixels = 200; // Where curves become polygons; more is smoother and slower.
constexpr double kNarrowing = 0.8;     // Of a number with two digits.
constexpr int kNumbers = puzzle::kLargestSide + 1;
constexpr int kLetters = 7;
constexpr double kHaloWidth = 0.13; // Digit heights, half of it outside the digit.

QPainterPath glyphPath(const QString& text) {
    QFont font = overlayFont(kOutlinePixels, QFont::DemiBold);
    font.setHintingPreference(QFont::PreferNoHinting);
    QPainterPath path;
    path.addText(0, 0, font, text);
    return QTransform::fromScale(text.size() > 1 ? kNarrowing : 1, 1).map(path);
}

Polygons flatten(const QPainterPath& path, QPointF centre, double height) {
    Polygons outline;
    for (const QPolygonF& polygon : path.toSubpathPolygons()) {
        std::vector<cv::Point2f>& points = outline.emplace_back();
        for (const QPointF point : polygon) {
            points.emplace_back((point.x() - centre.x()) / height, (point.y() - centre.y()) / height);
        }
    }
    return outline;
}

std::array<DigitShape, kNumbers + kLetters> makeShapes() {
    const QRectF eight = glyphPath(QStringLiteral("8")).boundingRect();
    QPainterPathStroker stroker;
    stroker.setWidth(kHaloWidth * eight.height());
    stroker.setJoinStyle(Qt::RoundJoin);

    std::array<DigitShape, kNumbers + kLetters> shapes;
    for (int index = 0; index < kNumbers + kLetters; ++index) {
        const QPainterPath path =
            glyphPath(index < kNumbers ? QString::number(index) : QChar('A' + index - kNumbers));
        const QPointF centre(path.boundingRect().center().x(), eight.center().y());
        shapes[index].body = flatten(path, centre, eight.height());
        shapes[index].halo = flatten(stroker.createStroke(path).simplified(), centre, eight.height());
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

const DigitShape& shapeOf(puzzle::Digit digit, const puzzle::Layout& layout, bool asNumber) {
    const int number = layout.lowestNumber() + digit.value() - 1;
    const char symbol = layout.symbolOf(digit);
    return shapeAt(asNumber || symbol < 'A' ? number : kNumbers + symbol - 'A');
}

} // namespace sudokucam::overlay

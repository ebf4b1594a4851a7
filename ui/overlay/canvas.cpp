#include "overlay/canvas.h"

#include <algorithm>
#include <cmath>

#include <QCoreApplication>
#include <QDir>
#include <QFontDatabase>

namespace sudokucam::overlay {
namespace {

constexpr double kUnitsAlongShortSide = 720;
constexpr double kSmallestUnit = 0.85; // Pixels; text any smaller cannot be read.

} // namespace

QColor withOpacity(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

QFont overlayFont(double pixels, QFont::Weight weight) {
    QFont font(QStringList{"Open Sans", "Liberation Sans"});
    font.setStyleHint(QFont::SansSerif, QFont::NoSubpixelAntialias);
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setWeight(weight);
    return font;
}

Canvas::Canvas(QPainter& painter, const QRectF& target, const QRectF& room, cv::Size frameSize, bool flipped)
    : painter_(painter), target_(target), visible_(target & room),
      scale_(target.width() / frameSize.width, target.height() / frameSize.height),
      unit_(std::max(kSmallestUnit, std::min(visible_.width(), visible_.height()) / kUnitsAlongShortSide)),
      flipped_(flipped) {
    painter_.save();
    painter_.setClipRect(visible_.toAlignedRect(),
                         painter_.hasClipping() ? Qt::IntersectClip : Qt::ReplaceClip);
    painter_.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
}

Canvas::~Canvas() {
    painter_.restore();
}

QPointF Canvas::map(cv::Point2f point) const {
    // Pixel centres are whole numbers to OpenCV and halves to Qt.
    const double across = (point.x + 0.5) * scale_.width();
    return {flipped_ ? target_.right() - across : target_.left() + across,
            target_.top() + (point.y + 0.5) * scale_.height()};
}

double Canvas::mapLength(double length) const {
    return length * std::sqrt(scale_.width() * scale_.height());
}

QPointF Canvas::map(const mesh::Mesh& mesh, cv::Point2f point) const {
    return map(mesh.toPicture(point));
}

QPolygonF Canvas::map(const mesh::Mesh& mesh, const cv::Rect2f& box) const {
    return {map(mesh, box.tl()), map(mesh, {box.br().x, box.y}), map(mesh, box.br()),
            map(mesh, {box.x, box.br().y})};
}

void Canvas::fill(const QPolygonF& polygon, const QColor& colour) const {
    painter_.fillPath(closedPath(polygon), colour);
}

void Canvas::stroke(const QPainterPath& path, const QColor& colour, double units) const {
    painter_.strokePath(path, QPen(colour, units * unit_, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
}

void Canvas::strokeOutlined(const QPainterPath& path, const QColor& colour, double units) const {
    stroke(path, withOpacity(palette::kPanel, 0.55), units + 2);
    stroke(path, colour, units);
}

QPainterPath closedPath(const QPolygonF& polygon) {
    QPainterPath path;
    path.addPolygon(polygon);
    path.closeSubpath();
    return path;
}

cv::Point2f centreOf(puzzle::Cell cell) {
    return {cell.column() + 0.5F, cell.row() + 0.5F};
}

QImage borrowImage(const cv::Mat& picture, QImage::Format format) {
    return {picture.ptr(), picture.cols, picture.rows, static_cast<qsizetype>(picture.step), format};
}

void addShippedFonts() {
    for (const QFileInfo& font :
         QDir(QCoreApplication::applicationDirPath() + "/fonts").entryInfoList({"*.ttf"})) {
        QFontDatabase::addApplicationFont(font.filePath());
    }
}

} // namespace sudokucam::overlay

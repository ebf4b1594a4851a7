#pragma once

#include "mesh/mesh.h"
#include "puzzle/board.h"

#include <QColor>
#include <QFont>
#include <QPainter>
#include <QPainterPath>
#include <functional>
#include <opencv2/core/mat.hpp>

namespace sudokucam::overlay {

namespace palette {
inline constexpr QColor kGreen{32, 201, 125};
inline constexpr QColor kAmber{255, 176, 32};
inline constexpr QColor kOrange{230, 120, 0};
inline constexpr QColor kRed{244, 63, 76};
inline constexpr QColor kCyan{34, 211, 238};
inline constexpr QColor kMagenta{236, 72, 203};
inline constexpr QColor kViolet{147, 92, 255};
inline constexpr QColor kGrey{160, 170, 184};
inline constexpr QColor kText{245, 247, 250};
inline constexpr QColor kPanel{16, 20, 28, 224};
} // namespace palette

QColor withOpacity(QColor colour, double opacity);

QFont overlayFont(double pixels, QFont::Weight weight);

/// A painter, and where the frame lies on it. It leaves the painter as it found it.
class Canvas {
public:
    /// Nothing is painted outside `room`.
    Canvas(QPainter& painter, const QRectF& target, const QRectF& room, cv::Size frameSize, bool flipped);
    ~Canvas();
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;

    [[nodiscard]] QPainter& painter() const { return painter_; }
    [[nodiscard]] QRectF target() const { return target_; }
    /// The part of the target that is in the room.
    [[nodiscard]] QRectF visible() const { return visible_; }

    /// Whether left and right change places. Mapped points do; the painter does not, so text stays readable.
    [[nodiscard]] bool isFlipped() const { return flipped_; }

    /// The measure of line widths and text: a pixel in an ordinary window, more in a large snapshot.
    [[nodiscard]] double unit() const { return unit_; }

    /// From the frame's pixels.
    [[nodiscard]] QPointF map(cv::Point2f point) const;
    [[nodiscard]] double mapLength(double length) const;

    /// From grid coordinates, along the bend of the paper.
    [[nodiscard]] QPointF map(const mesh::Mesh& mesh, cv::Point2f point) const;
    [[nodiscard]] QPolygonF map(const mesh::Mesh& mesh, const cv::Rect2f& box) const;

    /// The same as a function, which must not outlive the canvas or the mesh.
    [[nodiscard]] std::function<QPointF(QPointF)> mapOf(const mesh::Mesh& mesh) const {
        return [this, &mesh](QPointF point) { return map(mesh, cv::Point2d(point.x(), point.y())); };
    }

    void fill(const QPolygonF& polygon, const QColor& colour) const;
    void stroke(const QPainterPath& path, const QColor& colour, double units) const;

    /// With a dark edge, to show on any background.
    void strokeCased(const QPainterPath& path, const QColor& colour, double units) const;

private:
    QPainter& painter_;
    QRectF target_;
    QRectF visible_;
    QSizeF scale_;
    double unit_;
    bool flipped_;
};

QPainterPath closedPath(const QPolygonF& polygon);

/// In grid coordinates.
cv::Point2f centreOf(puzzle::Cell cell);

/// Shares the picture's pixels, so it must not outlive them.
QImage borrowImage(const cv::Mat& picture, QImage::Format format);

/// Where the system has no package of the typefaces that answers are set in, they lie beside the program.
void addShippedFonts();

} // namespace sudokucam::overlay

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

/// A painter together with the mapping from the frame onto it. It restores the painter's state when
/// destroyed.
class Canvas {
public:
    /// The whole frame maps onto `target`. Painting is clipped to `room`.
    Canvas(QPainter& painter, const QRectF& target, const QRectF& room, cv::Size frameSize, bool flipped);
    ~Canvas();
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;

    [[nodiscard]] QPainter& painter() const { return painter_; }
    [[nodiscard]] QRectF target() const { return target_; }
    /// The part of the target that lies inside `room`.
    [[nodiscard]] QRectF visible() const { return visible_; }

    /// Whether the picture is mirrored. Mapped points are, but the painter is not, so text stays readable.
    [[nodiscard]] bool isFlipped() const { return flipped_; }

    /// The unit of line widths and text sizes: about a pixel in an ordinary window, more in a large snapshot.
    [[nodiscard]] double unit() const { return unit_; }

    /// Maps from the frame's pixels to the painter.
    [[nodiscard]] QPointF map(cv::Point2f point) const;
    [[nodiscard]] double mapLength(double length) const;

    /// Maps from grid coordinates to the painter, through the mesh.
    [[nodiscard]] QPointF map(const mesh::Mesh& mesh, cv::Point2f point) const;
    [[nodiscard]] QPolygonF map(const mesh::Mesh& mesh, const cv::Rect2f& box) const;

    /// The mapping from grid coordinates as a function, which must not outlive the canvas or the mesh.
    [[nodiscard]] std::function<QPointF(QPointF)> mapOf(const mesh::Mesh& mesh) const {
        return [this, &mesh](QPointF point) { return map(mesh, cv::Point2d(point.x(), point.y())); };
    }

    void fill(const QPolygonF& polygon, const QColor& colour) const;
    void stroke(const QPainterPath& path, const QColor& colour, double units) const;

    /// Strokes with a dark outline, to be visible on any background.
    void strokeOutlined(const QPainterPath& path, const QColor& colour, double units) const;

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

/// Loads the fonts that are shipped beside the program on systems that have no package for them.
void addShippedFonts();

} // namespace sudokucam::overlay

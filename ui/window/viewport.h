#pragma once

#include <QRectF>

namespace sudokucam::window {

/// The zoom and pan of a picture in a widget. Positions are in the widget's coordinates.
class Viewport {
public:
    /// `room` is the widget's size. Zoom and pan are kept, relative to the picture.
    void resize(QSize picture, QSize room);

    /// Where the whole picture lies. It covers the room, or is centred in it.
    [[nodiscard]] QRect target() const;
    [[nodiscard]] bool isZoomed() const { return zoom_ > 1; }

    /// The point at `pivot` stays fixed.
    void zoomBy(double factor, QPointF pivot);
    void panBy(QPointF shift);
    void showWhole() { zoomBy(0, {}); }
    /// Zooms so that `part` nearly fills the room. In a video, a part that already roughly fits is left
    /// alone, so that a trembling page does not shake the view.
    void frame(const QRectF& part, bool isStill = false);

private:
    [[nodiscard]] QSizeF scaledSize() const;
    void keepInside();

    QSize picture_{1, 1};
    QSize room_{1, 1};
    double zoom_ = 1;          ///< 1 fits the whole picture.
    QPointF centre_{0.5, 0.5}; ///< The point at the room's centre, as fractions of the picture's size.
};

} // namespace sudokucam::window

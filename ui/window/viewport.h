#pragma once

#include <QRectF>

namespace sudokucam::window {

/// Which part of a picture a widget shows. Places are in the widget's coordinates.
class Viewport {
public:
    /// Zoom and pan stay as they are, as shares of the picture.
    void resize(QSize picture, QSize room);

    /// Where the whole picture lies. It covers the room, or is centred in it.
    [[nodiscard]] QRect target() const;
    [[nodiscard]] bool isZoomed() const { return zoom_ > 1; }

    /// What is at `pivot` stays there.
    void zoomBy(double factor, QPointF pivot);
    void panBy(QPointF shift);
    void showWhole() { zoomBy(0, {}); }
    /// Makes `part` nearly fill the room. Unless it is still, not if it about does so already: a page that
    /// trembles
    /// must not shake the view.
    void frame(const QRectF& part, bool isStill = false);

private:
    [[nodiscard]] QSizeF scaledSize() const;
    void keepInside();

    QSize picture_{1, 1};
    QSize room_{1, 1};
    double zoom_ = 1;          ///< 1 fits the whole picture.
    QPointF centre_{0.5, 0.5}; ///< Of the room, in shares of the picture.
};

} // namespace sudokucam::window

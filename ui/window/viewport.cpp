#include "window/viewport.h"

#include <algorithm>
#include <utility>

namespace sudokucam::window {

namespace {

constexpr double kMostZoom = 16;
// The fraction of the room that a framed part should fill, and the least before the view zooms again.
constexpr double kFramedShare = 0.86;
constexpr double kLeastFramedShare = 0.7;

} // namespace

void Viewport::resize(QSize picture, QSize room) {
    picture_ = picture;
    room_ = room.expandedTo({1, 1});
    keepInside();
}

QSizeF Viewport::scaledSize() const {
    return QSizeF(picture_.scaled(room_, Qt::KeepAspectRatio).expandedTo({1, 1})) * zoom_;
}

QRect Viewport::target() const {
    const QSizeF size = scaledSize();

    return {QPointF(room_.width() / 2. - centre_.x() * size.width(),
                    room_.height() / 2. - centre_.y() * size.height())
                .toPoint(),
            size.toSize()};
}

void Viewport::zoomBy(double factor, QPointF pivot) {
    const double before = std::exchange(zoom_, std::clamp(zoom_ * factor, 1., kMostZoom));
    panBy((pivot - QRectF({}, room_).center()) * (1 - zoom_ / before));
}

void Viewport::panBy(QPointF shift) {
    centre_ -= QPointF(shift.x() / scaledSize().width(), shift.y() / scaledSize().height());
    keepInside();
}

void Viewport::frame(const QRectF& part, bool isStill) {
    const QRectF room({}, room_);
    const double share = std::max(part.width() / room.width(), part.height() / room.height());
    if ((isStill && std::abs(share - kFramedShare) > 0.01) || share < kLeastFramedShare ||
        !room.contains(part)) {
        centre_ += QPointF((part.center() - room.center()).x() / scaledSize().width(),
                           (part.center() - room.center()).y() / scaledSize().height());
        zoom_ = std::clamp(zoom_ * kFramedShare / share, 1., kMostZoom);
        keepInside();
    }
}

void Viewport::keepInside() {
    const auto kept = [](double centre, double shareInView) {
        return shareInView >= 1 ? 0.5 : std::clamp(centre, shareInView / 2, 1 - shareInView / 2);
    };
    centre_ = {kept(centre_.x(), room_.width() / scaledSize().width()),
               kept(centre_.y(), room_.height() / scaledSize().height())};
}

} // namespace sudokucam::window

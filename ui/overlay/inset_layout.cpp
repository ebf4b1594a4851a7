#include "overlay/inset_layout.h"

#include <QMarginsF>
#include <algorithm>

namespace sudokucam::overlay {

namespace {

constexpr double kInsetMargin = 10; // units

} // namespace

InsetLayout::InsetLayout(const QRectF& room, double unit, std::vector<QPointF> keepVisible,
                         std::optional<Layer> enlarged)
    : room_(room.marginsRemoved(QMarginsF() + kInsetMargin * unit)), unit_(unit),
      keepVisible_(std::move(keepVisible)), enlarged_(enlarged) {}

QRectF InsetLayout::reserve(QSizeF size, Qt::Corner preferred, std::optional<Layer> layer) {
    const QSizeF largest = size.scaled(room_.size(), Qt::KeepAspectRatio);
    if (layer && layer == enlarged_) {
        QRectF place({}, largest);
        place.moveCenter(room_.center());
        placed_.push_back({layer, place});
        return place;
    }
    const QSizeF pixels = (size * unit_).boundedTo(largest);
    const auto cost = [&](Qt::Corner corner) {
        const QRectF place = inCorner(pixels, corner);
        return std::pair(
            std::ranges::count_if(placed_,
                                  [&](const PlacedInset& other) { return place.intersects(other.place); }),
            std::ranges::count_if(keepVisible_, [&](QPointF point) { return place.contains(point); }));
    };
    const Qt::Corner best = std::min(
        {preferred, Qt::TopLeftCorner, Qt::BottomLeftCorner, Qt::TopRightCorner, Qt::BottomRightCorner},
        [&](Qt::Corner a, Qt::Corner b) { return cost(a) < cost(b); });
    placed_.push_back({layer, inCorner(pixels, best)});
    return placed_.back().place;
}

QRectF InsetLayout::inCorner(QSizeF size, Qt::Corner corner) const {
    QRectF place(room_.topLeft(), size);
    if (corner == Qt::TopRightCorner || corner == Qt::BottomRightCorner) {
        place.moveRight(room_.right());
    }
    if (corner == Qt::BottomLeftCorner || corner == Qt::BottomRightCorner) {
        place.moveBottom(room_.bottom());
    }
    return place;
}

} // namespace sudokucam::overlay

#include "overlay/inset_layout.h"

#include <algorithm>
#include <utility>

namespace sudokucam::overlay {

InsetLayout::InsetLayout(const QRectF& room, double unit, std::vector<QPointF> valued)
    : room_(room), unit_(unit), valued_(std::move(valued)) {}

QRectF InsetLayout::claim(QSizeF size, Qt::Corner preferred) {
    const auto cost = [&](Qt::Corner corner) {
        const QRectF place = inCorner(size, corner);
        return std::pair(
            std::ranges::count_if(claimed_, [&](const QRectF& other) { return place.intersects(other); }),
            std::ranges::count_if(valued_, [&](QPointF point) { return place.contains(point); }));
    };
    const Qt::Corner best = std::min(
        {preferred, Qt::TopLeftCorner, Qt::BottomLeftCorner, Qt::TopRightCorner, Qt::BottomRightCorner},
        [&](Qt::Corner a, Qt::Corner b) { return cost(a) < cost(b); });
    return claimed_.emplace_back(inCorner(size, best));
}

QRectF InsetLayout::inCorner(QSizeF size, Qt::Corner corner) const {
    constexpr double kMargin = 10; // units
    const QRectF inner = room_.marginsRemoved(QMarginsF() + kMargin * unit_);
    QRectF place(inner.topLeft(), size * unit_);
    if (corner == Qt::TopRightCorner || corner == Qt::BottomRightCorner) {
        place.moveRight(inner.right());
    }
    if (corner == Qt::BottomLeftCorner || corner == Qt::BottomRightCorner) {
        place.moveBottom(inner.bottom());
    }
    return place;
}

} // namespace sudokucam::overlay

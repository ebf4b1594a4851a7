#pragma once

#include "overlay/layers.h"

#include <QRectF>
#include <vector>

namespace sudokucam::overlay {

struct PlacedInset {
    std::optional<Layer> layer; ///< Nothing for the legend.
    QRectF place;
};

/// Gives each inset the free corner in which it hides least.
class InsetLayout {
public:
    /// `valued` are the points to be left in view. `unit` is that of the Canvas.
    InsetLayout(const QRectF& room, double unit, std::vector<QPointF> valued,
                std::optional<Layer> enlarged = {});

    /// Takes a place for a panel whose size is in units. Among equals it is the corner `preferred`. The place
    /// is smaller if the room is, and the enlarged panel fills the room.
    QRectF claim(QSizeF size, Qt::Corner preferred, std::optional<Layer> layer = {});

    [[nodiscard]] const std::vector<PlacedInset>& placed() const { return placed_; }

private:
    [[nodiscard]] QRectF inCorner(QSizeF size, Qt::Corner corner) const;

    QRectF room_;
    double unit_;
    std::vector<QPointF> valued_;
    std::optional<Layer> enlarged_;
    std::vector<PlacedInset> placed_;
};

} // namespace sudokucam::overlay

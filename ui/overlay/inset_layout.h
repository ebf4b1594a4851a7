#pragma once

#include "overlay/layers.h"

#include <QRectF>
#include <vector>

namespace sudokucam::overlay {

struct PlacedInset {
    std::optional<Layer> layer; ///< Empty for the legend.
    QRectF place;
};

/// Puts each inset in the free corner where it hides the least.
class InsetLayout {
public:
    /// `keepVisible` are the points that insets should not cover. `unit` is Canvas::unit.
    InsetLayout(const QRectF& room, double unit, std::vector<QPointF> keepVisible,
                std::optional<Layer> enlarged = {});

    /// Reserves a rectangle for a panel whose size is in canvas units. Ties go to the corner `preferred`. A
    /// panel shrinks to fit the room, and the enlarged panel fills the room.
    QRectF reserve(QSizeF size, Qt::Corner preferred, std::optional<Layer> layer = {});

    [[nodiscard]] const std::vector<PlacedInset>& placed() const { return placed_; }

private:
    [[nodiscard]] QRectF inCorner(QSizeF size, Qt::Corner corner) const;

    QRectF room_;
    double unit_;
    std::vector<QPointF> keepVisible_;
    std::optional<Layer> enlarged_;
    std::vector<PlacedInset> placed_;
};

} // namespace sudokucam::overlay

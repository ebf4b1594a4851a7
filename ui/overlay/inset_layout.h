#pragma once

#include <QPointF>
#include <QRectF>

#include <vector>

namespace sudokucam::overlay {

/// Gives each inset the free corner in which it hides least.
class InsetLayout {
public:
    /// `valued` are the points to be left in view. `unit` is that of the Canvas.
    InsetLayout(const QRectF& room, double unit, std::vector<QPointF> valued);

    [[nodiscard]] double unit() const { return unit_; }

    /// Takes a place for a panel whose size is in units. Among equals it is the corner `preferred`.
    QRectF claim(QSizeF size, Qt::Corner preferred);

private:
    [[nodiscard]] QRectF inCorner(QSizeF size, Qt::Corner corner) const;

    QRectF room_;
    double unit_;
    std::vector<QPointF> valued_;
    std::vector<QRectF> claimed_;
};

} // namespace sudokucam::overlay

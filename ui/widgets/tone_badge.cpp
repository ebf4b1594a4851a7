#include "widgets/tone_badge.h"

#include <QPainter>

namespace sudokucam::widgets {
namespace {

constexpr qreal kBadgeUnits = 16; // the side of the square in which a badge is designed

QColor toneColour(wording::Tone tone) {
    switch (tone) {
    case wording::Tone::success:
        return {0x1e, 0x9e, 0x5a};
    case wording::Tone::warning:
        return {0xd9, 0x82, 0x0b};
    case wording::Tone::error:
        return {0xd9, 0x3f, 0x3f};
    case wording::Tone::neutral:
        break;
    }
    return {0x6b, 0x7a, 0x90};
}

void drawToneSign(QPainter& painter, wording::Tone tone) {
    switch (tone) {
    case wording::Tone::success:
        painter.drawPolyline(QPolygonF({{4.6, 8.3}, {7, 10.7}, {11.4, 5.7}}));
        break;
    case wording::Tone::warning:
        painter.drawLine(QLineF(8, 4.2, 8, 8.6));
        painter.drawPoint(QPointF(8, 11.7));
        break;
    case wording::Tone::error:
        painter.drawLine(QLineF(5.4, 5.4, 10.6, 10.6));
        painter.drawLine(QLineF(10.6, 5.4, 5.4, 10.6));
        break;
    case wording::Tone::neutral:
        painter.drawPoints(QPolygonF({{4.6, 8}, {8, 8}, {11.4, 8}}));
        break;
    }
}

} // namespace

QPixmap toneBadge(wording::Tone tone, int side, qreal devicePixelRatio) {
    QPixmap badge(QSize(side, side) * devicePixelRatio);
    badge.setDevicePixelRatio(devicePixelRatio);
    badge.fill(Qt::transparent);
    QPainter painter(&badge);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(side / kBadgeUnits, side / kBadgeUnits);
    painter.setPen(Qt::NoPen);
    painter.setBrush(toneColour(tone));
    painter.drawEllipse(QRectF(0, 0, kBadgeUnits, kBadgeUnits));
    painter.setPen(QPen(Qt::white, 1.9, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    drawToneSign(painter, tone);
    return badge;
}

} // namespace sudokucam::widgets

#include "window/look.h"

#include <QApplication>
#include <QLabel>
#include <QPainter>

namespace sudokucam::window {
namespace {

constexpr qreal kBadgeUnits = 16; // the side of the square in which a badge is designed

QColor toneColour(model::Tone tone) {
    switch (tone) {
    case model::Tone::success:
        return {0x1e, 0x9e, 0x5a};
    case model::Tone::warning:
        return {0xd9, 0x82, 0x0b};
    case model::Tone::error:
        return {0xd9, 0x3f, 0x3f};
    case model::Tone::neutral:
        break;
    }
    return {0x6b, 0x7a, 0x90};
}

void drawToneSign(QPainter& painter, model::Tone tone) {
    switch (tone) {
    case model::Tone::success:
        painter.drawPolyline(QPolygonF({{4.6, 8.3}, {7, 10.7}, {11.4, 5.7}}));
        break;
    case model::Tone::warning:
        painter.drawLine(QLineF(8, 4.2, 8, 8.6));
        painter.drawPoint(QPointF(8, 11.7));
        break;
    case model::Tone::error:
        painter.drawLine(QLineF(5.4, 5.4, 10.6, 10.6));
        painter.drawLine(QLineF(10.6, 5.4, 5.4, 10.6));
        break;
    case model::Tone::neutral:
        painter.drawPoints(QPolygonF({{4.6, 8}, {8, 8}, {11.4, 8}}));
        break;
    }
}

QPalette makePalette(const QColor& window, const QColor& button, const QColor& base, const QColor& text) {
    QPalette palette(button, window);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, QColor(0x86, 0x8d, 0x99));
    }
    for (const QPalette::ColorRole role : {QPalette::Base, QPalette::AlternateBase, QPalette::ToolTipBase}) {
        palette.setColor(role, base);
    }
    palette.setColor(QPalette::Disabled, QPalette::Light, window); // or disabled menu entries are embossed
    palette.setColor(QPalette::Highlight, QColor(0x25, 0x63, 0xd9));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    return palette;
}

} // namespace

void applyTheme(model::Theme theme) {
    switch (theme) {
    case model::Theme::light:
        QApplication::setPalette(makePalette({0xef, 0xef, 0xef}, {0xef, 0xef, 0xef}, Qt::white, Qt::black));
        break;
    case model::Theme::dark:
        QApplication::setPalette(
            makePalette({0x27, 0x2c, 0x36}, {0x3a, 0x41, 0x4f}, {0x1a, 0x1e, 0x26}, kStageTextColour));
        break;
    case model::Theme::system:
        QApplication::setPalette(QPalette()); // nothing is set in it, so every colour is the desktop's again
        break;
    }
}

QIcon applicationIcon() {
    QIcon icon;
    for (const int side : {32, 64, 256}) {
        icon.addFile(QStringLiteral(":/icons/sudokucam-%1.png").arg(side), {side, side});
    }
    return icon;
}

QPixmap toneBadge(model::Tone tone, int side, qreal devicePixelRatio) {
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

QLabel* makePlainLabel(QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    return label;
}

QRect fitInside(QSize frame, QRect area) {
    const QSize size = frame.scaled(area.size(), Qt::KeepAspectRatio).expandedTo({1, 1});
    return {area.topLeft() + QPoint((area.width() - size.width()) / 2, (area.height() - size.height()) / 2),
            size};
}

} // namespace sudokucam::window

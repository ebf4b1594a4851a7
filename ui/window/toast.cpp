#include "window/toast.h"

#include "widgets/tone_badge.h"
#include "widgets/widget_helpers.h"

#include <QAccessible>
#include <QEvent>
#include <QPainter>

namespace sudokucam::window {
namespace {

constexpr std::chrono::seconds kSuccessDuration{4};
constexpr std::chrono::seconds kOtherDuration{10};

// In device-independent pixels.
constexpr int kToastMargin = 24;
constexpr int kToastBadgeSide = 18;
constexpr QMargins kToastPadding(42, 11, 18, 11);

} // namespace

Toast::Toast(QWidget* parent) : QWidget(parent) {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &QWidget::hide);
    parent->installEventFilter(this);
    hide();
}

void Toast::announce(const wording::Message& message) {
    message_ = message;
    setAccessibleName(message.text());
    place();
    show();
    raise();
    update();
    timer_.start(message.tone == wording::Tone::success ? kSuccessDuration : kOtherDuration);
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void Toast::hideWarning() {
    if (message_.tone == wording::Tone::warning || message_.tone == wording::Tone::error) {
        hide();
    }
}

bool Toast::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        place();
    }
    return false;
}

void Toast::mousePressEvent(QMouseEvent* /*event*/) {
    hide();
}

void Toast::place() {
    const QRect room = parentWidget()->rect().marginsRemoved(QMargins() + kToastMargin);
    const QRect text =
        fontMetrics().boundingRect(room.marginsRemoved(kToastPadding), Qt::TextWordWrap, message_.text());
    // One pixel to spare, or rounding could wrap the last word when it is painted.
    resize((text.size() + QSize(1, 0)).grownBy(kToastPadding).boundedTo(room.size()));
    move(room.left() + (room.width() - width()) / 2, room.top() + kToastMargin); // the controls are below
}

void Toast::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(widgets::kVideoAreaColour.lighter(280));
    painter.setBrush(widgets::kVideoAreaColour.lighter(140));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 10, 10);
    painter.drawPixmap((kToastPadding.left() - kToastBadgeSide) / 2 + 2, (height() - kToastBadgeSide) / 2,
                       widgets::toneBadge(message_.tone, kToastBadgeSide, devicePixelRatioF()));
    painter.setPen(widgets::kVideoAreaTextColour);
    painter.drawText(rect().marginsRemoved(kToastPadding), Qt::TextWordWrap, message_.text());
}

} // namespace sudokucam::window

#include "window/advice_banner.h"

#include "widgets/tone_badge.h"
#include "widgets/widget_helpers.h"

#include <QPainter>

#include <algorithm>

namespace sudokucam::window {
namespace {

constexpr int kBannerLinesInHeight = 24;
constexpr int kSmallestBannerText = 14; // device-independent pixels

} // namespace

AdviceBanner::AdviceBanner(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void AdviceBanner::display(const std::optional<wording::Message>& message) {
    setVisible(message.has_value());
    if (message && *message != message_) {
        message_ = *message;
        setAccessibleName(message_.text());
        update();
    }
}

void AdviceBanner::paintEvent(QPaintEvent* /*event*/) {
    const int unit = std::max(kSmallestBannerText, std::min(width(), height()) / kBannerLinesInHeight);
    QFont large = font();
    large.setPixelSize(unit);
    large.setWeight(QFont::DemiBold);
    QPainter painter(this);
    painter.setFont(large);

    const QMargins padding(2 * unit, unit / 3, 2 * unit / 3, unit / 3);
    const QRect room = rect().marginsRemoved(QMargins() + unit / 2).marginsRemoved(padding);
    const int flags = Qt::AlignHCenter | Qt::AlignTop | Qt::TextWordWrap;
    const QRect text = painter.boundingRect(room, flags, message_.text());
    const QRect panel = text.marginsAdded(padding);

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(widgets::kVideoAreaColour);
    painter.drawRoundedRect(panel, unit / 2.0, unit / 2.0);
    painter.drawPixmap(panel.left() + unit / 2, panel.top() + (panel.height() - unit) / 2,
                       widgets::toneBadge(message_.tone, unit, devicePixelRatioF()));
    painter.setPen(widgets::kVideoAreaTextColour);
    painter.drawText(room, flags, message_.text());
}

} // namespace sudokucam::window

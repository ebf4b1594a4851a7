#include "widgets/widget_helpers.h"

#include <QAccessible>
#include <QLabel>
#include <QPushButton>
#include <QScreen>
#include <QToolButton>

namespace sudokucam::widgets {

QIcon applicationIcon() {
    QIcon icon;
    for (const int side : {32, 64, 256}) {
        icon.addFile(QStringLiteral(":/icons/sudokucam-%1.png").arg(side), {side, side});
    }
    return icon;
}

QLabel* makePlainLabel(QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    return label;
}

QSize roomOnScreen(const QWidget& window) {
    constexpr qreal kShare = 0.88;
    return window.screen()->availableSize() * kShare;
}

QToolButton* makeBarButton(const QString& text, const QString& tip, QWidget* parent) {
    auto* button = new QToolButton(parent);
    button->setText(text);
    button->setToolTip(tip);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

void tellScreenReader(QWidget& widget, const QString& text) {
    if (widget.accessibleName() != text) {
        widget.setAccessibleName(text);
        QAccessibleEvent alert(&widget, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
}

QFont enlarged(QFont font, qreal scale) {
    font.setPointSizeF(QFontInfo(font).pointSizeF() * scale);
    return font;
}

QPushButton* makePushButton(const QString& text, const char* name, QWidget* parent) {
    auto* button = new QPushButton(text, parent);
    button->setObjectName(name);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(true); // Enter presses it too
    return button;
}

} // namespace sudokucam::widgets

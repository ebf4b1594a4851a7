#include "widgets/look.h"

#include <QLabel>
#include <QScreen>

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

} // namespace sudokucam::widgets

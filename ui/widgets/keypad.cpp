#include "widgets/keypad.h"

#include "widgets/widget_helpers.h"

#include <QGridLayout>
#include <QToolButton>
#include <utility>

namespace sudokucam::widgets {

Keypad::Keypad(QString blankText, QWidget* parent) : QWidget(parent), blankText_(std::move(blankText)) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(3);
    showDigitsOf(puzzle::Layout::classic());
}

void Keypad::showDigitsOf(const puzzle::Layout& layout) {
    const std::string highest = layout.textOf(puzzle::Digit(layout.digitCount()));
    const std::string symbols = std::string(layout.symbols()) + highest;
    if (std::exchange(symbols_, symbols) == symbols) {
        return;
    }
    qDeleteAll(findChildren<QToolButton*>());
    const int count = layout.digitCount() + 1;
    for (int index = 0; index < count; ++index) {
        const puzzle::Digit digit((index + 1) % count);
        auto* key = new QToolButton(this);
        key->setText(digit.isBlank() ? blankText_ : QString::fromStdString(layout.textOf(digit)));
        key->setFont(digit.isBlank() ? font() : enlarged(font(), 1.25));
        key->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        key->setMinimumHeight(fontMetrics().height() * 2);
        key->setFocusPolicy(Qt::NoFocus);
        connect(key, &QToolButton::clicked, this, [this, digit] { emit pressed(digit); });
    }
    arrange();
}

void Keypad::setTall(bool isTall) {
    if (std::exchange(isTall_, isTall) != isTall) {
        arrange();
    }
}

void Keypad::arrange() {
    const QList<QToolButton*> keys = findChildren<QToolButton*>();
    const auto count = static_cast<int>(keys.size());
    const int mostInARow = isTall_ ? 6 : 10;
    const int rows = (count + mostInARow - 1) / mostInARow;
    const int inARow = (count + rows - 1) / rows;
    auto* grid = findChild<QGridLayout*>();
    for (int index = 0; index < count; ++index) {
        grid->removeWidget(keys[index]);
        grid->addWidget(keys[index], index / inARow, index % inARow);
    }
}

} // namespace sudokucam::widgets

#include "widgets/keypad.h"

#include <QGridLayout>
#include <QToolButton>
#include <utility>

namespace sudokucam::widgets {

Keypad::Keypad(QString blankText, QWidget* parent) : QWidget(parent), blankText_(std::move(blankText)) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(3);
    offer(puzzle::Layout::classic());
}

void Keypad::offer(const puzzle::Layout& layout) {
    constexpr int kMostInARow = 10;
    if (std::exchange(symbols_, layout.symbols()) == layout.symbols()) {
        return;
    }
    qDeleteAll(findChildren<QToolButton*>());
    const int count = layout.digitCount() + 1;
    const int inARow = count > kMostInARow ? (count + 1) / 2 : count;
    for (int index = 0; index < count; ++index) {
        const puzzle::Digit digit((index + 1) % count);
        auto* key = new QToolButton(this);
        key->setText(digit.isBlank() ? blankText_ : QString(layout.symbolOf(digit)));
        key->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        key->setMinimumHeight(fontMetrics().height() * 7 / 4);
        key->setFocusPolicy(Qt::NoFocus);
        connect(key, &QToolButton::clicked, this, [this, digit] { emit pressed(digit); });
        findChild<QGridLayout*>()->addWidget(key, index / inARow, index % inARow);
    }
}

std::optional<puzzle::Digit> digitOfKey(const QKeyEvent& event, const puzzle::Layout& layout) {
    if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) || event.key() > Qt::Key_Z) {
        return std::nullopt;
    }
    // The codes of these keys are their characters.
    if (const std::size_t index = layout.symbols().find(static_cast<char>(event.key()));
        index != std::string_view::npos) {
        return puzzle::Digit(static_cast<int>(index) + 1);
    }
    return event.key() == Qt::Key_0 || event.key() == Qt::Key_Period ? std::optional(puzzle::Digit())
                                                                     : std::nullopt;
}

QPoint directionOfKey(const QKeyEvent& event) {
    const auto is = [&](Qt::Key key) { return event.key() == key ? 1 : 0; };
    return {is(Qt::Key_Right) - is(Qt::Key_Left), is(Qt::Key_Down) - is(Qt::Key_Up)};
}

} // namespace sudokucam::widgets

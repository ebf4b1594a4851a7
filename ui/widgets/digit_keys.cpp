#include "widgets/digit_keys.h"

#include "widgets/keys.h"

#include <QKeyEvent>

namespace sudokucam::widgets {

DigitKeys::DigitKeys(std::function<void(puzzle::Digit)> type) : type_(std::move(type)) {
    wait_.setSingleShot(true);
    wait_.setInterval(std::chrono::milliseconds(800));
    wait_.callOnTimeout([this] { type_(puzzle::Digit(1)); });
}

bool DigitKeys::handleKey(const QKeyEvent& event, const puzzle::Layout& layout) {
    const std::optional<puzzle::Digit> digit = digitOfKey(event, layout);
    const int number = 10 + event.key() - Qt::Key_0;
    if (wait_.isActive() && digit && number >= 10 && number <= layout.digitCount()) {
        wait_.stop();
        type_(puzzle::Digit(number));
        return true;
    }
    flush();
    if (digit == puzzle::Digit(1) && layout.writesNumbers()) {
        wait_.start();
    } else if (digit) {
        type_(*digit);
    }
    return digit.has_value();
}

void DigitKeys::flush() {
    if (wait_.isActive()) {
        wait_.stop();
        type_(puzzle::Digit(1));
    }
}

} // namespace sudokucam::widgets

#include "widgets/keys.h"

namespace sudokucam::widgets {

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

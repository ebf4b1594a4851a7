#pragma once

#include "puzzle/layout.h"

#include <QTimer>

#include <functional>

class QKeyEvent;

namespace sudokucam::widgets {

/// Turns keys into a puzzle's digits. Where its page writes 10 to 16, a 1 waits a moment for a second key.
class DigitKeys {
public:
    explicit DigitKeys(std::function<void(puzzle::Digit)> type);

    /// Returns whether the key was a digit's. Any other ends the wait.
    bool take(const QKeyEvent& event, const puzzle::Layout& layout);
    /// Types a 1 that is still waiting.
    void flush();

private:
    std::function<void(puzzle::Digit)> type_;
    QTimer wait_;
};

} // namespace sudokucam::widgets

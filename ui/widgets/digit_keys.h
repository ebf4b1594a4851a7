#pragma once

#include "puzzle/layout.h"

#include <QTimer>

#include <functional>

class QKeyEvent;

namespace sudokucam::widgets {

/// Turns key presses into a puzzle's digits. If the puzzle uses the numbers 10 to 16, a 1 waits briefly for a
/// second key.
class DigitKeys {
public:
    explicit DigitKeys(std::function<void(puzzle::Digit)> type);

    /// Returns whether the key was a digit. Any other key flushes a waiting 1.
    bool handleKey(const QKeyEvent& event, const puzzle::Layout& layout);
    /// Types a 1 that is still waiting.
    void flush();

private:
    std::function<void(puzzle::Digit)> type_;
    QTimer wait_;
};

} // namespace sudokucam::widgets

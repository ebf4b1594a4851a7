#pragma once

#include "wording/message.h"

namespace sudokucam::wording {

/// Debounces a message that is recomputed for every frame, so that a few odd frames do not change it.
class SteadyMessage {
public:
    static constexpr int kFramesToChange = 8;
    static constexpr int kFramesBetweenWarnings = 30; ///< Long enough to read a warning.

    /// Takes one frame's message. A success is shown at once, like the solution itself.
    void offer(const Message& message);
    /// Shows the message at once.
    void force(const Message& message);

    [[nodiscard]] const Message& shown() const { return shown_; }

private:
    Message shown_;
    int differingFrames_ = 0;
};

} // namespace sudokucam::wording

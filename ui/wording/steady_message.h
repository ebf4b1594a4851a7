#pragma once

#include "wording/message.h"

namespace sudokucam::wording {

/// Keeps a message readable when it is renewed with every frame: a few odd frames do not change it.
class SteadyMessage {
public:
    static constexpr int kFramesToChange = 8;
    static constexpr int kFramesBetweenWarnings = 30; ///< Long enough to read one.

    /// One frame's message. Success shows at once, like the solution itself.
    void offer(const Message& message);
    /// Shows this at once.
    void force(const Message& message);

    [[nodiscard]] const Message& shown() const { return shown_; }

private:
    Message shown_;
    int dissentingFrames_ = 0;
};

} // namespace sudokucam::wording

#include "wording/steady_message.h"

namespace sudokucam::wording {

void SteadyMessage::offer(const Message& message) {
    const bool areWarnings = message.tone == Tone::warning && shown_.tone == Tone::warning;
    const int patience = areWarnings ? kFramesBetweenWarnings : kFramesToChange;
    if (message == shown_ || message.tone == Tone::success || ++dissentingFrames_ >= patience) {
        force(message);
    }
}

void SteadyMessage::force(const Message& message) {
    shown_ = message;
    dissentingFrames_ = 0;
}

} // namespace sudokucam::wording

#include "wording/steady_message.h"

namespace sudokucam::wording {

void SteadyMessage::offer(const Message& message) {
    const bool areWarnings = message.tone == Tone::warning && shown_.tone == Tone::warning;
    const int framesNeeded = areWarnings ? kFramesBetweenWarnings : kFramesToChange;
    if (message == shown_ || message.tone == Tone::success || ++differingFrames_ >= framesNeeded) {
        force(message);
    }
}

void SteadyMessage::force(const Message& message) {
    shown_ = message;
    differingFrames_ = 0;
}

} // namespace sudokucam::wording

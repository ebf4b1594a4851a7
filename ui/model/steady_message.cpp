#include "model/steady_message.h"

namespace sudokucam::model {

void SteadyMessage::offer(const Message& message) {
    if (message == shown_ || message.tone == Tone::success || ++dissentingFrames_ >= kFramesToChange) {
        force(message);
    }
}

void SteadyMessage::force(const Message& message) {
    shown_ = message;
    dissentingFrames_ = 0;
}

} // namespace sudokucam::model

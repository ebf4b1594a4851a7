#include "session/frame_rate.h"

namespace sudokucam::session {

void FrameRate::count(std::chrono::steady_clock::time_point arrival) {
    if (!countingSince_) {
        countingSince_ = arrival;
        return;
    }
    ++frames_;
    const std::chrono::duration<double> elapsed = arrival - *countingSince_;
    if (elapsed >= std::chrono::seconds(1)) {
        perSecond_ = frames_ / elapsed.count();
        countingSince_ = arrival;
        frames_ = 0;
    }
}

} // namespace sudokucam::session

#pragma once

#include "find/finder.h"

#include <cstdint>
#include <vector>

namespace sudokucam::scan {

inline constexpr find::SearchSettings kUsualSearch;

/// The best that a picture has given so far.
enum class Yield { nothing, grid, answer };

struct ScheduledSearch {
    find::SearchSettings settings;
    Yield upTo = Yield::answer; ///< It is skipped once the picture has given more than this.
};

using SearchSchedule = std::vector<ScheduledSearch>;

/// A still picture gets every search that could help, until one gives an answer.
SearchSchedule scheduleForPicture(std::size_t pixelCount);

/// Where a video stands once its tracks have moved on to the new frame.
struct FrameState {
    std::int64_t number = 0;
    Yield tracked = Yield::nothing;
    bool hasLostTrack = false;
    find::SearchSettings lastSuccess; ///< What found the main puzzle, and is likeliest to again.
};

/// A frame gets two searches at most, so that the rarer ones take turns over the frames.
SearchSchedule scheduleForFrame(const FrameState& frame);

} // namespace sudokucam::scan

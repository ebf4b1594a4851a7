#pragma once

#include "find/finder.h"

#include <cstdint>
#include <vector>

namespace sudokucam::scan {

inline constexpr find::SearchSettings kUsualSearch;

/// The best result that a picture has given so far.
enum class BestFound { nothing, grid, answer };

struct ScheduledSearch {
    find::SearchSettings settings;
    BestFound upTo = BestFound::answer; ///< The search is skipped once something better than this is found.
};

using SearchSchedule = std::vector<ScheduledSearch>;

/// A still picture gets every search that could help, until one gives an answer.
SearchSchedule scheduleForPicture(std::size_t pixelCount);

/// The state of a video once its tracks have advanced to the new frame.
struct FrameState {
    std::int64_t number = 0;
    BestFound tracked = BestFound::nothing;
    bool hasLostTrack = false;
    find::SearchSettings lastSuccess; ///< The search that found the main puzzle, and is likeliest to again.
};

/// A frame gets two searches at most, so that the rarer ones take turns over the frames.
SearchSchedule scheduleForFrame(const FrameState& frame);

} // namespace sudokucam::scan

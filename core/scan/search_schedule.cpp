#include "scan/search_schedule.h"

#include "scan/thresholds.h"

#include <utility>

namespace sudokucam::scan {
namespace {

using find::SearchSettings;

constexpr SearchSettings kCoarse{.pixelCount = kThresholds.searches.coarsePixels};
constexpr SearchSettings kFine{.pixelCount = kThresholds.searches.finePixels};
constexpr SearchSettings kFinest{.pixelCount = kThresholds.searches.finestPixels};
constexpr SearchSettings kDarkMode{.polarity = mesh::Polarity::lightOnDark};
constexpr SearchSettings kFineDarkMode{.pixelCount = kFine.pixelCount, .polarity = kDarkMode.polarity};
constexpr SearchSettings kTiles{.polarity = mesh::Polarity::edges};
constexpr SearchSettings kFineTiles{.pixelCount = kFine.pixelCount, .polarity = kTiles.polarity};

constexpr std::array kCycleWhileEmpty{kCoarse, kDarkMode, kCoarse, kFine, kCoarse, kTiles};
constexpr std::array kCycleWhileTracking{kUsualSearch, kUsualSearch, kFine, kUsualSearch, kDarkMode};

} // namespace

SearchSchedule scheduleForPicture(std::size_t pixelCount) {
    // The usual search may miss a second grid in a large picture.
    const BestFound fineUpTo =
        std::cmp_greater(pixelCount, kFine.pixelCount) ? BestFound::answer : BestFound::grid;
    SearchSchedule schedule{{kUsualSearch},
                            {kFine, fineUpTo},
                            {kCoarse, BestFound::grid},
                            {kDarkMode},
                            {kFineDarkMode, fineUpTo},
                            {kTiles, BestFound::grid},
                            {kFineTiles, BestFound::grid}};
    if (std::cmp_greater(pixelCount, kFinest.pixelCount / 2)) {
        schedule.push_back({kFinest, BestFound::grid});
    }
    for (ScheduledSearch& search : schedule) {
        search.settings.mostSnaps = kThresholds.searches.stillSnaps;
        search.settings.mostGrids = kThresholds.searches.mostGrids;
    }
    return schedule;
}

SearchSchedule scheduleForFrame(const FrameState& frame) {
    SearchSchedule schedule;
    const auto addNextOf = [&](std::span<const SearchSettings> cycle, int period, BestFound upTo) {
        if (frame.number % period == 0) {
            schedule.push_back({cycle[frame.number / period % cycle.size()], upTo});
        }
    };
    if (frame.tracked == BestFound::nothing || frame.hasLostTrack) {
        schedule.push_back({frame.lastSuccess});
    } else {
        addNextOf(kCycleWhileTracking,
                  frame.tracked == BestFound::answer ? kThresholds.searches.solvedPeriod
                                                     : kThresholds.searches.unsolvedPeriod,
                  BestFound::answer);
    }
    if (frame.lastSuccess != kUsualSearch) {
        schedule.push_back({kUsualSearch, BestFound::nothing});
    } else {
        addNextOf(kCycleWhileEmpty, kThresholds.searches.unsolvedPeriod, BestFound::nothing);
    }
    return schedule;
}

} // namespace sudokucam::scan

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

constexpr std::array kTurnsWhileEmpty{kCoarse, kDarkMode, kCoarse, kFine, kCoarse, kTiles};
constexpr std::array kTurnsWhileTracking{kUsualSearch, kUsualSearch, kFine, kUsualSearch, kDarkMode};

} // namespace

SearchSchedule scheduleForPicture(std::size_t pixelCount) {
    // The usual search may miss a second grid in a large picture.
    const Yield fineUpTo = std::cmp_greater(pixelCount, kFine.pixelCount) ? Yield::answer : Yield::grid;
    SearchSchedule schedule{{kUsualSearch},
                            {kFine, fineUpTo},
                            {kCoarse, Yield::grid},
                            {kDarkMode},
                            {kFineDarkMode, fineUpTo},
                            {kTiles, Yield::grid},
                            {kFineTiles, Yield::grid}};
    if (std::cmp_greater(pixelCount, kFinest.pixelCount / 2)) {
        schedule.push_back({kFinest, Yield::grid});
    }
    for (ScheduledSearch& search : schedule) {
        search.settings.mostSnaps = kThresholds.searches.stillSnaps;
        search.settings.mostGrids = kThresholds.searches.mostGrids;
    }
    return schedule;
}

SearchSchedule scheduleForFrame(const FrameState& frame) {
    SearchSchedule schedule;
    const auto takeTurn = [&](std::span<const SearchSettings> turns, int period, Yield upTo) {
        if (frame.number % period == 0) {
            schedule.push_back({turns[frame.number / period % turns.size()], upTo});
        }
    };
    if (frame.tracked == Yield::nothing || frame.hasLostTrack) {
        schedule.push_back({frame.lastSuccess});
    } else {
        takeTurn(kTurnsWhileTracking,
                 frame.tracked == Yield::answer ? kThresholds.searches.solvedPeriod
                                                : kThresholds.searches.unsolvedPeriod,
                 Yield::answer);
    }
    if (frame.lastSuccess != kUsualSearch) {
        schedule.push_back({kUsualSearch, Yield::nothing});
    } else {
        takeTurn(kTurnsWhileEmpty, kThresholds.searches.unsolvedPeriod, Yield::nothing);
    }
    return schedule;
}

} // namespace sudokucam::scan

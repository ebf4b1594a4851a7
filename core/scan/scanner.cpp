#include "scan/scanner.h"

#include "find/marked_grid.h"
#include "scan/picture_grids.h"
#include "scan/track_set.h"

#include <utility>

namespace sudokucam::scan {

namespace {

/// The last step of both pipelines. `grids` is a PictureGrids or a TrackSet.
Result conclude(auto& grids, find::GridFinder& finder, const ScanJob& job) {
    Result result;
    result.puzzles = grids.conclude(job);
    result.hasMoreGrids = grids.hasMoreGrids();
    result.finderTrace = traceSearch(grids.mainFoundBy(), finder, job);
    job.stopwatch.lap(Stage::find);
    result.timings = job.stopwatch.timings();
    result.generation = job.request.generation;
    return result;
}

} // namespace

Result scanPicture(const cv::Mat3b& picture, const Request& request) {
    CV_Assert(!picture.empty());
    Stopwatch stopwatch;

    // 1. Reduce the picture to grey levels of several sizes.
    const mesh::Pyramid pyramid(picture);
    const ScanJob job{pyramid, request, stopwatch};
    stopwatch.lap(Stage::reduce);

    // 2. Search until there is an answer. Each grid found is read and judged at once.
    find::GridFinder finder;
    PictureGrids grids;
    if (request.corners) {
        for (const mesh::LocatedGrid& located : find::gridsWithin(pyramid, *request.corners)) {
            grids.take(located, kUsualSearch, job);
        }
        return conclude(grids, finder, job);
    }
    runSearches(scheduleForPicture(picture.total()), finder, job, grids);
    if (grids.bestFound() != BestFound::answer && mesh::hasColouredStripes(picture)) {
        const mesh::Pyramid plain(picture, mesh::Grey::mean);
        runSearches(scheduleForPicture(picture.total()), finder, {plain, request, stopwatch}, grids);
    }

    // 3. Rank what was found.
    return conclude(grids, finder, job);
}

struct Scanner::State {
    mesh::Pyramid pyramid;
    find::GridFinder finder;
    TrackSet beforeFrame;
    std::optional<TrackSet> afterFrame; ///< Nothing if the frame could not be scanned.
};

Scanner::Scanner() : state_(std::make_unique<State>()) {}
Scanner::~Scanner() = default;
Scanner::Scanner(Scanner&&) noexcept = default;
Scanner& Scanner::operator=(Scanner&&) noexcept = default;

Result Scanner::scan(const cv::Mat3b& frame, const Request& request) {
    if (std::optional<TrackSet> last = std::exchange(state_->afterFrame, std::nullopt)) {
        state_->beforeFrame = std::move(*last);
    } else {
        state_->beforeFrame.forgetReadings(); // the readings may have caused the exception
    }
    return reinspect(frame, request);
}

void Scanner::cut() {
    if (state_->afterFrame) {
        state_->afterFrame->forgetReadings();
    }
}

Result Scanner::reinspect(const cv::Mat3b& frame, const Request& request) {
    CV_Assert(!frame.empty());
    Stopwatch stopwatch;
    TrackSet tracks = state_->beforeFrame;

    // 1. Reduce the frame to grey levels of several sizes.
    state_->pyramid.load(frame);
    const ScanJob job{state_->pyramid, request, stopwatch};
    stopwatch.lap(Stage::reduce);

    // 2. Follow the known grids. Check each answer against the frame, and seek those that are missing.
    const FrameState state = tracks.advance(job);

    // 3. Run this frame's share of the searches. Each grid found is read and judged at once.
    runSearches(scheduleForFrame(state), state_->finder, job, tracks);

    // 4. Rank what is in view.
    Result result = conclude(tracks, state_->finder, job);
    state_->afterFrame = std::move(tracks);
    return result;
}

} // namespace sudokucam::scan

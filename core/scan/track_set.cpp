#include "scan/history.h"

#include "scan/ranking.h"

#include <algorithm>
#include <utility>

namespace sudokucam::scan {
namespace {

constexpr int kSolvedSearchPeriod = 15;  // frames between looks for further puzzles
constexpr int kUnsolvedSearchPeriod = 4; // the same while none in view is solved
constexpr int kExtraSearchPeriod = 3;    // frames between the rarer searches, while nothing is in view
constexpr int kIdLifetime = 15;          // frames that an unsolved grid's id waits at its place
constexpr int kResumeWithin = 5;         // frames that a lost answer waits at its place
constexpr std::size_t kMostTracks = 8;
constexpr std::array kExtraSearches{kCoarseSearch, kDarkModeSearch, kCoarseSearch, kFineSearch};
constexpr std::array kRoutineSearches{kUsualSearch, kUsualSearch, kFineSearch, kUsualSearch, kDarkModeSearch};

} // namespace

Result History::scan(const mesh::Pyramid& pyramid, find::GridFinder& finder, const Request& request,
                     Stopwatch& stopwatch) {
    if (std::exchange(options_, request.options) != request.options || !request.options.track) {
        forgetReadings();
    }
    FrameContext frame{pyramid, request, memory_, stopwatch};
    Result result;
    const bool hasLostOne = advanceTracks(frame, result.puzzles);
    if (tracks_.empty() || hasLostOne) {
        search(lastSuccess_, finder, frame, result.puzzles);
    } else if (const int period = hasAnswer() ? kSolvedSearchPeriod : kUnsolvedSearchPeriod;
               frameCount_ % period == 0) {
        search(kRoutineSearches[frameCount_ / period % kRoutineSearches.size()], finder, frame,
               result.puzzles);
    }
    if (tracks_.empty() && std::exchange(lastSuccess_, kUsualSearch) != kUsualSearch) {
        search(kUsualSearch, finder, frame, result.puzzles);
    } else if (tracks_.empty() && frameCount_ % kExtraSearchPeriod == 0) {
        search(kExtraSearches[frameCount_ / kExtraSearchPeriod % kExtraSearches.size()], finder, frame,
               result.puzzles);
    }
    separateIds(result.puzzles);
    rankPuzzles(result.puzzles, pyramid.size(), request.mainPuzzle, main_);
    main_ = result.puzzles.empty() ? std::nullopt : std::optional(result.puzzles.front().id);
    const auto mainTrack =
        std::find_if(tracks_.begin(), tracks_.end(), [&](const Track& track) { return track.id() == main_; });
    lastSuccess_ = mainTrack == tracks_.end() ? kUsualSearch : mainTrack->foundBy();
    result.finderTrace = traceSearch(finder, pyramid, lastSuccess_, request.tracing);
    ++frameCount_;
    return result;
}

bool History::hasAnswer() const {
    return std::any_of(tracks_.begin(), tracks_.end(), [](const Track& track) { return track.isSolved(); });
}

/// Keeps only the ids, for the grids that turn up in the same places.
void History::forgetReadings() {
    for (const Track& track : tracks_) {
        lost_.push_back({track, frameCount_});
    }
    for (LostTrack& lost : lost_) {
        lost.track.refute();
    }
    tracks_.clear();
    memory_.stopRecognising();
}

bool History::advanceTracks(FrameContext& frame, std::vector<Puzzle>& puzzles) {
    std::erase_if(lost_, [&](const LostTrack& lost) { return frameCount_ - lost.frame > kIdLifetime; });
    std::vector<Track> kept;
    for (Track& track : tracks_) {
        if (std::optional<Puzzle> found = track.advance(frame)) {
            puzzles.push_back(std::move(*found));
            kept.push_back(std::move(track));
        } else {
            lost_.push_back({std::move(track), frameCount_});
        }
    }
    const bool hasLostOne = kept.size() < tracks_.size();
    tracks_ = std::move(kept);
    return hasLostOne;
}

/// An unsolved grid is known only by its place; a solved one gets its id back from the memory.
PuzzleId History::idFor(const mesh::Mesh& mesh) {
    const auto lost = std::find_if(lost_.begin(), lost_.end(), [&](const LostTrack& other) {
        return find::overlap(other.track.mesh(), mesh) && !memory_.holds(other.track.id());
    });
    if (lost == lost_.end()) {
        return memory_.newId();
    }
    const PuzzleId id = lost->track.id();
    lost_.erase(lost);
    return id;
}

/// A jerk can outrun the tracker, and smears the digits too much for them to be recognised afresh.
bool History::resumeAt(const mesh::Mesh& mesh, FrameContext& frame, std::vector<Puzzle>& puzzles) {
    for (auto lost = lost_.begin(); lost != lost_.end(); ++lost) {
        if (frameCount_ - lost->frame > kResumeWithin || !find::overlap(lost->track.mesh(), mesh)) {
            continue;
        }
        Track track = lost->track;
        if (std::optional<Puzzle> found = track.resume(mesh, frame)) {
            puzzles.push_back(std::move(*found));
            tracks_.push_back(std::move(track));
            lost_.erase(lost);
            return true;
        }
    }
    return false;
}

/// `puzzles` and the tracks are in the same order.
bool History::adopt(const mesh::LocatedGrid& located, const find::Search& how, FrameContext& frame,
                    std::vector<Puzzle>& puzzles) {
    const auto rival = std::find_if(tracks_.begin(), tracks_.end(), [&](const Track& track) {
        return find::overlap(track.mesh(), located.mesh);
    });
    const bool isNew = rival == tracks_.end();
    if (isNew ? tracks_.size() == kMostTracks : !rival->mayYieldTo(located)) {
        return !isNew;
    }
    Track track(isNew ? idFor(located.mesh) : rival->id(), how);
    std::optional<Puzzle> found = track.begin(located, frame);
    if (isNew && !track.isSolved() && resumeAt(located.mesh, frame, puzzles)) {
        return true;
    }
    if (found && isNew) {
        puzzles.push_back(std::move(*found));
        tracks_.push_back(std::move(track));
    } else if (found) {
        puzzles[rival - tracks_.begin()] = std::move(*found);
        *rival = std::move(track);
    }
    return found.has_value();
}

void History::search(const find::Search& how, find::GridFinder& finder, FrameContext& frame,
                     std::vector<Puzzle>& puzzles) {
    std::vector<mesh::Mesh> settled;
    for (const Puzzle& found : puzzles) {
        if (found.status == verdict::Status::solved || found.status == verdict::Status::complete) {
            settled.push_back(found.mesh);
        }
    }
    runSearch(finder, frame.pyramid, how, options_.finder, settled, [&](const mesh::LocatedGrid& located) {
        frame.stopwatch.lap(Stage::find);
        return adopt(located, how, frame, puzzles);
    });
    frame.stopwatch.lap(Stage::find);
}

/// The memory gives two copies of one puzzle the same id. The older track keeps it.
void History::separateIds(std::vector<Puzzle>& puzzles) {
    for (auto found = puzzles.begin(); found != puzzles.end(); ++found) {
        if (std::any_of(puzzles.begin(), found, [&](const Puzzle& other) { return other.id == found->id; })) {
            found->id = memory_.newId();
            tracks_[found - puzzles.begin()].rename(found->id);
        }
    }
}

} // namespace sudokucam::scan

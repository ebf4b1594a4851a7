#include "scan/track_set.h"

#include "scan/ranking.h"
#include "scan/thresholds.h"

#include <algorithm>
#include <utility>

namespace sudokucam::scan {

FrameState TrackSet::advance(const ScanJob& job) {
    if (std::exchange(options_, job.request.options) != job.request.options || !options_.track) {
        forgetReadings();
    }
    std::erase_if(lost_, [&](const LostTrack& lost) {
        return frameCount_ - lost.frame > kThresholds.tracks.idLifetime;
    });
    FrameContext frame{job, memory_};
    std::vector<Track> earlier = std::exchange(tracks_, {});
    for (Track& track : earlier) {
        if (std::optional<Puzzle> found = track.advance(frame)) {
            puzzles_.push_back(std::move(*found));
            tracks_.push_back(std::move(track));
        } else {
            lost_.push_back({std::move(track), frameCount_});
        }
    }
    hasMoreGrids_ &= tracks_.size() == kThresholds.tracks.most;
    return {frameCount_, bestFound(), tracks_.size() < earlier.size(), mainFoundBy_};
}

BestFound TrackSet::bestFound() const {
    if (std::ranges::any_of(tracks_, &Track::isSolved)) {
        return BestFound::answer;
    }
    return tracks_.empty() ? BestFound::nothing : BestFound::grid;
}

std::vector<mesh::Mesh> TrackSet::settled() const {
    std::vector<mesh::Mesh> meshes;
    for (const Puzzle& found : puzzles_) {
        if (found.status == verdict::Status::solved || found.status == verdict::Status::complete) {
            meshes.push_back(found.mesh);
        }
    }
    return meshes;
}

std::vector<Puzzle> TrackSet::conclude(const ScanJob& job) {
    separateIds();
    rankPuzzles(puzzles_, job.pyramid.size(), job.request.mainPuzzle, main_);
    main_ = puzzles_.empty() ? std::nullopt : std::optional(puzzles_.front().id);
    const auto mainTrack =
        std::ranges::find_if(tracks_, [&](const Track& track) { return track.id() == main_; });
    mainFoundBy_ = mainTrack == tracks_.end() ? kUsualSearch : mainTrack->foundBy();
    ++frameCount_;
    return std::exchange(puzzles_, {});
}

void TrackSet::forgetReadings() {
    for (const Track& track : tracks_) {
        lost_.push_back({track, frameCount_});
    }
    for (LostTrack& lost : lost_) {
        lost.track.refute();
    }
    tracks_.clear();
    memory_.stopRecognising();
}

/// An unsolved grid is known only by its place; a solved one gets its id back from the memory.
PuzzleId TrackSet::idFor(const mesh::Mesh& mesh) {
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

/// A sudden movement can lose the tracker, and blurs the digits too much for the puzzle to be recognised.
bool TrackSet::resumeAt(const mesh::Mesh& mesh, FrameContext& frame) {
    for (auto lost = lost_.begin(); lost != lost_.end(); ++lost) {
        if (frameCount_ - lost->frame > kThresholds.tracks.resumeWithin ||
            !find::overlap(lost->track.mesh(), mesh)) {
            continue;
        }
        Track track = lost->track;
        if (std::optional<Puzzle> found = track.resume(mesh, frame)) {
            puzzles_.push_back(std::move(*found));
            tracks_.push_back(std::move(track));
            lost_.erase(lost);
            return true;
        }
    }
    return false;
}

bool TrackSet::take(const mesh::LocatedGrid& located, const find::SearchSettings& foundBy,
                    const ScanJob& job) {
    const auto rival = std::find_if(tracks_.begin(), tracks_.end(), [&](const Track& track) {
        return find::overlap(track.mesh(), located.mesh);
    });
    const bool isNew = rival == tracks_.end();
    if (isNew ? tracks_.size() == kThresholds.tracks.most : !rival->mayYieldTo(located)) {
        hasMoreGrids_ |= isNew;
        return !isNew;
    }
    Track track(isNew ? idFor(located.mesh) : rival->id(), foundBy);
    FrameContext frame{job, memory_};
    std::optional<Puzzle> found = track.begin(located, frame);
    if (isNew && !track.isSolved() && resumeAt(located.mesh, frame)) {
        return true;
    }
    if (found && isNew) {
        puzzles_.push_back(std::move(*found));
        tracks_.push_back(std::move(track));
    } else if (found) {
        puzzles_[rival - tracks_.begin()] = std::move(*found);
        *rival = std::move(track);
        dropPartsOf(located.mesh);
    }
    return found.has_value();
}

/// A samurai may take the place of several grids.
void TrackSet::dropPartsOf(const mesh::Mesh& whole) {
    for (auto index = std::ssize(tracks_) - 1; index >= 0; --index) {
        if (tracks_[index].mesh().cells() < whole.cells() && find::overlap(tracks_[index].mesh(), whole)) {
            tracks_.erase(tracks_.begin() + index);
            puzzles_.erase(puzzles_.begin() + index);
        }
    }
}

/// The memory gives two copies of one puzzle the same id. The older track keeps it.
void TrackSet::separateIds() {
    for (auto found = puzzles_.begin(); found != puzzles_.end(); ++found) {
        if (std::any_of(puzzles_.begin(), found,
                        [&](const Puzzle& other) { return other.id == found->id; })) {
            found->id = memory_.newId();
            tracks_[found - puzzles_.begin()].rename(found->id);
        }
    }
}

} // namespace sudokucam::scan

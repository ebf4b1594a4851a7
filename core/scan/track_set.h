#pragma once

#include "scan/search_runner.h"
#include "scan/track.h"

namespace sudokucam::scan {

/// The state that carries over between frames. It is a plain value, so that a frame can be scanned again.
class TrackSet final : public GridKeeper {
public:
    /// Begins a frame: follows each track into it, and reads the grid there.
    FrameState advance(const ScanJob& job);

    [[nodiscard]] BestFound bestFound() const override;
    [[nodiscard]] std::vector<mesh::Mesh> settled() const override;
    bool take(const mesh::LocatedGrid& located, const find::SearchSettings& foundBy,
              const ScanJob& job) override;

    /// Ends the frame. The main puzzle comes first.
    std::vector<Puzzle> conclude(const ScanJob& job);
    [[nodiscard]] const find::SearchSettings& mainFoundBy() const { return mainFoundBy_; }

    /// Keeps only the ids, for the grids that turn up in the same places.
    void forgetReadings();

private:
    struct LostTrack {
        Track track;
        std::int64_t frame = 0;
    };

    PuzzleId idFor(const mesh::Mesh& mesh);
    bool resumeAt(const mesh::Mesh& mesh, FrameContext& frame);
    void dropPartsOf(const mesh::Mesh& whole);
    void separateIds();

    Options options_;
    std::vector<Track> tracks_;
    std::vector<Puzzle> puzzles_; ///< What each track shows in this frame. Empty between frames.
    std::vector<LostTrack> lost_;
    PuzzleMemory memory_;
    std::optional<PuzzleId> main_;
    find::SearchSettings mainFoundBy_;
    std::int64_t frameCount_ = 0;
};

} // namespace sudokucam::scan

#pragma once

#include "scan/searches.h"
#include "scan/track.h"

namespace sudokucam::scan {

/// All that one frame leaves to the next. It is a plain value, so that a frame can be scanned over again.
class History {
public:
    Result scan(const mesh::Pyramid& pyramid, find::GridFinder& finder, const Request& request,
                Stopwatch& stopwatch);

private:
    struct LostTrack {
        Track track;
        std::int64_t frame = 0;
    };

    [[nodiscard]] bool hasAnswer() const;
    void forgetReadings();
    bool advanceTracks(FrameContext& frame, std::vector<Puzzle>& puzzles);
    PuzzleId idFor(const mesh::Mesh& mesh);
    bool resumeAt(const mesh::Mesh& mesh, FrameContext& frame, std::vector<Puzzle>& puzzles);
    bool adopt(const mesh::LocatedGrid& located, const find::Search& how, FrameContext& frame,
               std::vector<Puzzle>& puzzles);
    void search(const find::Search& how, find::GridFinder& finder, FrameContext& frame,
                std::vector<Puzzle>& puzzles);
    void separateIds(std::vector<Puzzle>& puzzles);

    Options options_;
    std::vector<Track> tracks_;
    std::vector<LostTrack> lost_;
    PuzzleMemory memory_;
    std::optional<PuzzleId> main_;
    find::Search lastSuccess_ = kUsualSearch; ///< What found the main puzzle, and is likeliest to again.
    std::int64_t frameCount_ = 0;
};

} // namespace sudokucam::scan

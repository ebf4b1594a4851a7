#pragma once

#include "scan/searches.h"
#include "scan/track.h"

namespace sudokucam::scan {

/// All that one frame leaves to the next. It is a plain value, so that a frame can be scanned over again.
class History {
public:
    Result scan(const grid::Pyramid& pyramid, grid::GridFinder& finder, const Request& request,
                Stopwatch& stopwatch);

private:
    struct LostTrack {
        Track track;
        std::int64_t frame = 0;
    };

    [[nodiscard]] bool hasAnswer() const;
    void forgetReadings();
    bool advanceTracks(FrameContext& frame, std::vector<Puzzle>& puzzles);
    PuzzleId idFor(const grid::Mesh& mesh);
    bool resumeAt(const grid::Mesh& mesh, FrameContext& frame, std::vector<Puzzle>& puzzles);
    bool adopt(const grid::LocatedGrid& located, const grid::Search& how, FrameContext& frame,
               std::vector<Puzzle>& puzzles);
    void search(const grid::Search& how, grid::GridFinder& finder, FrameContext& frame,
                std::vector<Puzzle>& puzzles);
    void separateIds(std::vector<Puzzle>& puzzles);

    Options options_;
    std::vector<Track> tracks_;
    std::vector<LostTrack> lost_;
    PuzzleMemory memory_;
    std::optional<PuzzleId> main_;
    grid::Search lastSuccess_ = kUsualSearch; ///< What found the main puzzle, and is likeliest to again.
    std::int64_t frameCount_ = 0;
};

} // namespace sudokucam::scan

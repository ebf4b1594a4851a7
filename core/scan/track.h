#pragma once

#include "grid/finder.h"
#include "scan/fusion.h"
#include "scan/inspection.h"
#include "scan/puzzle_memory.h"
#include "scan/stopwatch.h"
#include "scan/writing_watch.h"

#include <bitset>

namespace sudokucam::scan {

/// What the tracks share while one frame is scanned.
struct FrameContext {
    const grid::Pyramid& pyramid;
    const Request& request;
    PuzzleMemory& memory;
    Stopwatch& stopwatch;
};

/// One grid, followed from frame to frame. Copies are independent.
class Track {
public:
    Track(PuzzleId id, const grid::Search& foundBy) : id_(id), foundBy_(foundBy) {}

    /// Reads a grid that a finder has found. Nothing if it is no puzzle.
    std::optional<Puzzle> begin(const grid::LocatedGrid& located, FrameContext& frame);

    /// Follows the grid into the next frame and reads it. Nothing once it is lost or is another page.
    std::optional<Puzzle> advance(FrameContext& frame);

    /// Takes a lost answer up again at a grid found near its place, if the ink there still fits it.
    std::optional<Puzzle> resume(const grid::Mesh& found, FrameContext& frame);

    /// Whether this unsolved track has caught the wrong lines, which the other grid has right.
    [[nodiscard]] bool mayYieldTo(const grid::LocatedGrid& other) const;

    void rename(PuzzleId id) { id_ = id; }
    /// Rules out resuming.
    void refute() { isRefuted_ = true; }

    [[nodiscard]] PuzzleId id() const { return id_; }
    [[nodiscard]] const grid::Mesh& mesh() const { return mesh_; }
    [[nodiscard]] const grid::Search& foundBy() const { return foundBy_; }
    [[nodiscard]] bool isSolved() const { return answer_.has_value(); }

private:
    std::optional<Puzzle> seekAnswer(const grid::LocatedGrid& located, FrameContext& frame);
    std::optional<Puzzle> verifyAnswer(const grid::LocatedGrid& located, Verdict& answer,
                                       FrameContext& frame);
    Verdict judge(Inspection& inspection, FrameContext& frame);

    void turn(digits::Turn turn);

    PuzzleId id_;
    grid::Search foundBy_;
    grid::Mesh mesh_;
    grid::Mesh earlierMesh_;
    float quality_ = 0; ///< See grid::gridQuality.
    Fusion fusion_;     ///< Until there is an answer.
    std::optional<Verdict> answer_;
    float digitHeight_ = 0; ///< When it was solved, so that the overlay's size holds still.
    std::bitset<puzzle::kCellCount> contradicting_; ///< In the last frame.
    WritingWatch writing_;

    int unconfirmedFrames_ = 0;
    bool isRefuted_ = false;
};

} // namespace sudokucam::scan

#pragma once

#include "page/inspection.h"
#include "scan/accumulator.h"
#include "scan/cell_monitor.h"
#include "scan/puzzle_memory.h"
#include "scan/search_runner.h"
#include "solve/budgeted_solver.h"

namespace sudokucam::scan {

/// What the tracks share while one frame is scanned.
struct FrameContext : ScanJob {
    PuzzleMemory& memory;
};

/// One grid, followed from frame to frame. Copies are independent.
class Track {
public:
    Track(PuzzleId id, const find::SearchSettings& foundBy) : id_(id), foundBy_(foundBy) {}

    /// Reads a grid that a finder has found. Nothing if it is no puzzle.
    std::optional<Puzzle> begin(const mesh::LocatedGrid& located, FrameContext& frame);

    /// Follows the grid into the next frame and reads it. Nothing once it is lost or is another page.
    std::optional<Puzzle> advance(FrameContext& frame);

    /// Resumes a lost answer at a grid found near its place, if the ink there still fits the answer.
    std::optional<Puzzle> resume(const mesh::Mesh& found, FrameContext& frame);

    /// Whether this track is unsolved, and the other grid is a larger or better one on different lines.
    [[nodiscard]] bool mayYieldTo(const mesh::LocatedGrid& other) const;

    void rename(PuzzleId id) { id_ = id; }
    /// Rules out resuming.
    void refute() { isRefuted_ = true; }

    [[nodiscard]] PuzzleId id() const { return id_; }
    [[nodiscard]] const mesh::Mesh& mesh() const { return mesh_; }
    [[nodiscard]] const find::SearchSettings& foundBy() const { return foundBy_; }
    [[nodiscard]] bool isSolved() const { return answer_.has_value(); }

private:
    void recheckMistakes(const mesh::Pyramid& pyramid, page::Inspection& inspection,
                         verdict::Verdict& answer);
    std::optional<Puzzle> seekAnswer(const mesh::LocatedGrid& located, FrameContext& frame);
    std::optional<Puzzle> verifyAnswer(const mesh::LocatedGrid& located, verdict::Verdict& answer,
                                       FrameContext& frame);
    verdict::Verdict judge(page::Reading& reading, FrameContext& frame);
    std::vector<puzzle::Cell> readAgain(const mesh::LocatedGrid& located, const verdict::Verdict& answer,
                                        FrameContext& frame, page::Inspection& inspection);
    std::vector<puzzle::Cell> sumsToCheck(const puzzle::Layout& layout, const page::FrontView& view);

    PuzzleId id_;
    find::SearchSettings foundBy_;
    mesh::Mesh mesh_;
    mesh::Mesh earlierMesh_;
    float quality_ = 0; ///< See mesh::gridQuality.
    Accumulator evidence_;
    page::MeanFront meanFront_;
    solve::BudgetedSolver solver_{solve::Effort::live}; ///< Used until there is an answer.
    digits::Levels levels_;                             ///< From the last read of the whole page.
    std::optional<verdict::Verdict> answer_;
    std::shared_ptr<const PrintSample> print_; ///< Kept, so that the answer's typeface does not flicker.
    verdict::CellFlags contradicting_;         ///< In the last frame.
    CellMonitor monitor_;
    std::size_t nextCage_ = 0;
    int unconfirmedFrames_ = 0;
    bool isRefuted_ = false;
};

} // namespace sudokucam::scan

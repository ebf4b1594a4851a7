#pragma once

#include "solve/solver.h"
#include <deque>
#include <vector>

namespace sudokucam::solve {

/// Solves with one allowance of work for all its calls. A solve that outlasts the allowance goes on from
/// where it stopped when it is asked for again, so a video can spread it over frames. Copies are independent.
class RationedSolver {
public:
    explicit RationedSolver(Effort effort) : effort_(effort) { refill(); }

    [[nodiscard]] Effort effort() const { return effort_; }
    /// It gives up only for now. The fast solver takes nothing from the allowance.
    SolveResult solve(const puzzle::Board& clues, const puzzle::Layout& layout);
    void refill() { workLeft_ = effort_ == Effort::live ? kFrameWork : kExhaustiveWork; }

private:
    struct Job {
        puzzle::Board clues;
        puzzle::Layout layout;
        std::vector<puzzle::Board> cases; ///< Between them they have all the solutions not yet found.
        SolveResult result{};
    };

    void workOn(Job& job);

    static constexpr std::int64_t kFrameWork = 500'000;
    static constexpr std::size_t kMostJobs = 64;

    Effort effort_;
    std::int64_t workLeft_ = 0;
    std::deque<Job> jobs_;
};

} // namespace sudokucam::solve

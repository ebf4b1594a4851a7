#pragma once

#include "solve/solver.h"
#include <algorithm>
#include <deque>
#include <vector>

namespace sudokucam::solve {

/// A solver whose calls share one work budget. A solve that exceeds the budget resumes when the same puzzle
/// is asked for again, so a video can spread it over frames. Copies are independent.
class BudgetedSolver {
public:
    static constexpr std::int64_t kFrameWork = 500'000; ///< A few milliseconds.

    explicit BudgetedSolver(Effort effort, std::int64_t frameWork = kFrameWork)
        : effort_(effort), frameWork_(frameWork) {
        refill();
    }

    [[nodiscard]] Effort effort() const { return effort_; }
    /// After Outcome::gaveUp, a call after refill() resumes the search. The fast solver uses no budget.
    SolveResult solve(const puzzle::Board& clues, const puzzle::Layout& layout);
    /// Resets the budget. Effort::live gets `frames` frames' worth, or more: a boost doubles while the budget
    /// keeps running out, since a reading that changes from frame to frame would otherwise never be solved.
    void refill(int frames = 1) {
        boost_ = workLeft_ < 0 ? std::min(2 * boost_, kMostBoost) : 1;
        workLeft_ = effort_ == Effort::live ? std::max(frames, boost_) * frameWork_ : kExhaustiveWork;
    }

private:
    struct Job {
        puzzle::Board clues;
        puzzle::Layout layout;
        std::vector<puzzle::Board> cases; ///< Subproblems that together hold all solutions not yet found.
        SolveResult result{};
    };

    void workOn(Job& job);

    static constexpr std::size_t kMostJobs = 512;
    static constexpr int kMostBoost = 8;

    Effort effort_;
    std::int64_t frameWork_;
    std::int64_t workLeft_ = 0;
    int boost_ = 1;
    std::deque<Job> jobs_;
};

} // namespace sudokucam::solve

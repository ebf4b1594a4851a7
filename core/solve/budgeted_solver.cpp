#include "solve/budgeted_solver.h"

#include "puzzle/candidates.h"
#include <algorithm>
#include <tuple>

namespace sudokucam::solve {

namespace {

/// The open cell with the fewest candidates. Ties go to the cell in the smallest cage.
puzzle::Cell cellToSplit(const puzzle::Board& board, const puzzle::Candidates& candidates,
                         const puzzle::Layout& layout) {
    puzzle::PerCell<double> tightness(layout.side());
    for (const puzzle::Cage& cage : layout.cages()) {
        for (const puzzle::Cell cell : cage.cells) {
            tightness[cell] = 1.0 / static_cast<double>(cage.cells.size());
        }
    }
    return std::ranges::min(layout.cells(), {}, [&](puzzle::Cell cell) {
        return std::tuple(!board[cell].isBlank(), candidates[cell].size(), -tightness[cell]);
    });
}

} // namespace

SolveResult BudgetedSolver::solve(const puzzle::Board& clues, const puzzle::Layout& layout) {
    if (hasFastSolver(layout)) {
        return solve::solve(clues, layout, effort_);
    }
    const auto known = std::ranges::find_if(
        jobs_, [&](const Job& job) { return job.clues == clues && job.layout == layout; });
    if (known == jobs_.end() && workLeft_ <= 0) {
        return {Outcome::gaveUp, {}, {}};
    }
    Job& job = known == jobs_.end() ? jobs_.emplace_back(Job{clues, layout, {clues}}) : *known;
    while (!job.cases.empty() && workLeft_ > 0) {
        workOn(job);
    }
    SolveResult result = job.result;
    result.outcome = job.cases.empty() ? result.outcome : Outcome::gaveUp;
    if (jobs_.size() > kMostJobs) {
        jobs_.pop_front();
    }
    return result;
}

void BudgetedSolver::workOn(Job& job) {
    puzzle::Board board = std::move(job.cases.back());
    job.cases.pop_back();
    SearchBudget budget;
    // A full board cannot be split, and is quick to check.
    const bool isFull = puzzle::countDigits(board) == std::ssize(job.layout.cells());
    budget.work = isFull ? kExhaustiveWork : std::max(workLeft_, frameWork_);
    const SolveResult found = solve::solve(board, job.layout, budget);
    workLeft_ -= std::max<std::int64_t>(found.work, 1);
    if (found.outcome == Outcome::gaveUp) {
        const puzzle::Candidates candidates = puzzle::candidatesOf(board, job.layout);
        const puzzle::Cell cell = cellToSplit(board, candidates, job.layout);
        for (const puzzle::Digit digit : candidates[cell].digits()) {
            board[cell] = digit;
            job.cases.push_back(board);
        }
    } else if (found.outcome != Outcome::unsolvable && job.result.outcome == Outcome::unique) {
        job.result = {Outcome::multiple, job.result.solution, found.solution};
    } else if (found.outcome != Outcome::unsolvable) {
        job.result = found;
    }
    if (job.result.outcome == Outcome::multiple) {
        job.cases.clear();
    }
}

} // namespace sudokucam::solve

#include "solve/solver.h"

#include "puzzle/layout_edits.h"
#include "solve/bitboard.h"
#include "solve/cell_guesser.h"
#include "solve/guesser.h"

namespace sudokucam::solve {
namespace {

using puzzle::Board;
using puzzle::Layout;

constexpr int kLiveRestarts = 3;
constexpr std::int64_t kLiveWork = 2'000'000; // some tens of milliseconds

/// Backtracking with restarts, for up to two solutions.
template <typename State, typename Chooser>
class Backtracker {
public:
    /// `work` is the counter that the states increase as they propagate.
    Backtracker(const SearchBudget& budget, Chooser guesser, const std::int64_t& work)
        : budget_(budget), guesser_(std::move(guesser)), work_(work) {}

    SolveResult run(const State& start) {
        std::int64_t nodesPerRun = budget_.firstNodes;
        for (int restart = 0;; ++restart, nodesPerRun *= 2) {
            nodeLimit_ = result_.nodes + nodesPerRun;
            State candidates = start;
            const bool isExhausted = explore(candidates);
            if (solutionCount_ == 2) {
                return finish(Outcome::multiple);
            }
            if (isExhausted) {
                return finish(solutionCount_ == 1 ? Outcome::unique : Outcome::unsolvable);
            }
            if (restart == budget_.restarts || work_ > budget_.work) {
                return finish(Outcome::gaveUp);
            }
            guesser_.onRestart();
        }
    }

private:
    /// False if it stopped early: out of nodes or work, or with two solutions.
    bool explore(State& candidates) {
        while (candidates.propagate()) {
            if (candidates.isFull()) {
                record(candidates.toBoard());
                return solutionCount_ < 2;
            }
            if (result_.nodes == nodeLimit_ || work_ > budget_.work) {
                return false;
            }
            ++result_.nodes;
            const auto guess = guesser_.choose(candidates);
            State assumed = candidates;
            assumed.assume(guess);
            if (!explore(assumed)) {
                return false;
            }
            candidates.exclude(guess);
        }
        const bool isRestartLikely = 2 * result_.nodes > budget_.firstNodes;
        if (Chooser::kUsesWeightsBeforeRestart || isRestartLikely) {
            guesser_.recordFailure(candidates);
        }
        return true;
    }

    /// After a restart, the search may find the first solution again.
    void record(const Board& solution) {
        if (solutionCount_ == 0) {
            result_.solution = solution;
            solutionCount_ = 1;
        } else if (solution != result_.solution) {
            result_.secondSolution = solution;
            solutionCount_ = 2;
        }
    }

    SolveResult finish(Outcome outcome) {
        result_.outcome = outcome;
        result_.work = work_;
        return std::move(result_);
    }

    SearchBudget budget_;
    Chooser guesser_;
    const std::int64_t& work_;
    SolveResult result_;
    std::int64_t nodeLimit_ = 0;
    int solutionCount_ = 0;
};

} // namespace

bool hasFastSolver(const Layout& layout) {
    return layout == Layout::classic() || layout == Layout::diagonal();
}

SolveResult solve(const Board& clues, const Layout& layout, const SearchBudget& budget) {
    std::int64_t work = 0;
    if (hasFastSolver(layout)) {
        return Backtracker<Bitboard, Guesser>(budget, {}, work).run(Bitboard(clues, layout));
    }
    const Constraints constraints(layout);
    return Backtracker<CellMasks, CellGuesser>(budget, CellGuesser(constraints), work)
        .run(CellMasks(clues, constraints, work));
}

SolveResult solve(const Board& clues, const Layout& layout, Effort effort) {
    SearchBudget budget;
    if (effort == Effort::live) {
        budget.restarts = kLiveRestarts;
        budget.work = kLiveWork;
    }
    return solve(clues, layout, budget);
}

bool needsDiagonals(const Board& clues, const Layout& layout, Effort effort) {
    const std::optional<Layout> crossed = puzzle::withDiagonals(layout);
    return crossed && solve(clues, *crossed, effort).outcome == Outcome::unique;
}

puzzle::PerCell<bool> undecidedCells(const Board& clues, const Board& solution, const Layout& layout) {
    puzzle::PerCell<bool> undecided(layout.side());
    for (const puzzle::Cell cell : layout.cells()) {
        for (int digit = 1; digit <= layout.digitCount() && clues[cell].isBlank() && !undecided[cell];
             ++digit) {
            Board trial = clues;
            trial[cell] = puzzle::Digit(digit);
            const SolveResult other = trial[cell] == solution[cell] ? SolveResult() : solve(trial, layout);
            for (const puzzle::Cell place : layout.cells()) {
                undecided[place] |=
                    other.outcome != Outcome::unsolvable && other.solution[place] != solution[place];
            }
        }
    }
    return undecided;
}

} // namespace sudokucam::solve

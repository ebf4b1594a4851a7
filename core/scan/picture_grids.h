#pragma once

#include "page/inspection.h"
#include "scan/accumulator.h"
#include "scan/search_runner.h"
#include "solve/budgeted_solver.h"

namespace sudokucam::scan {

/// The grids of one still picture, each with the evidence of all the views that searches found of it.
class PictureGrids final : public GridKeeper {
public:
    [[nodiscard]] BestFound bestFound() const override;
    [[nodiscard]] std::vector<mesh::Mesh> settled() const override;
    bool take(const mesh::LocatedGrid& located, const find::SearchSettings& foundBy,
              const ScanJob& job) override;

    /// With the user's corrections, and the main puzzle first.
    std::vector<Puzzle> conclude(const ScanJob& job);
    /// Only after conclude.
    [[nodiscard]] const find::SearchSettings& mainFoundBy() const { return mainFoundBy_; }

private:
    struct Grid {
        Puzzle puzzle;
        page::Inspection inspection; ///< The best view, with the pooled reading of all views.
        Accumulator evidence;
        float bestWeight = 0;
        find::SearchSettings foundBy;
    };

    std::vector<Grid> grids_;
    solve::BudgetedSolver solver_{solve::Effort::exhaustive}; ///< One budget for the whole picture.
    find::SearchSettings mainFoundBy_;
};

} // namespace sudokucam::scan

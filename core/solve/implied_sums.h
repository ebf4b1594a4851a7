#pragma once

#include "puzzle/layout.h"

namespace sudokucam::solve {

/// The digits in `added` minus those in `subtracted` equal `total`.
struct ImpliedSum {
    std::vector<puzzle::Cell> added;
    std::vector<puzzle::Cell> subtracted;
    int total = 0;
    std::vector<int> houses{}; ///< Indices of the houses that it was derived from.

    [[nodiscard]] int size() const { return static_cast<int>(added.size() + subtracted.size()); }
    bool operator==(const ImpliedSum& other) const {
        return added == other.added && subtracted == other.subtracted && total == other.total;
    }
};

/// The rule of 45: a group of houses has a known total, so the cells that its cages leave over inside
/// (innies) and outside (outies) have one too. Each sum holds in every solution and has 1 to `mostCells`
/// cells. Those with the fewest cells come first.
std::vector<ImpliedSum> findImpliedSums(const puzzle::Layout& layout, int mostCells);

} // namespace sudokucam::solve

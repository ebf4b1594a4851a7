#pragma once

#include "puzzle/layout.h"

namespace sudokucam::solve {

/// The digits of `added`, less those of `subtracted`, come to `total`.
struct Leftover {
    std::vector<puzzle::Cell> added;
    std::vector<puzzle::Cell> subtracted;
    int total = 0;
    std::vector<int> houses{}; ///< Some that show it, by their places in the layout.

    [[nodiscard]] int size() const { return static_cast<int>(added.size() + subtracted.size()); }
    bool operator==(const Leftover& other) const {
        return added == other.added && subtracted == other.subtracted && total == other.total;
    }
};

/// The rule of 45: neighbouring houses have a known sum, so what the cages leave over inside and outside them
/// has one too. Each holds in every solution. They have from one to `mostCells` cells, and the smallest come
/// first.
std::vector<Leftover> findLeftovers(const puzzle::Layout& layout, int mostCells);

} // namespace sudokucam::solve

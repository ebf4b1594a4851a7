#pragma once

#include "puzzle/layout.h"

namespace sudokucam::puzzle {

/// Two peers that hold the same digit.
struct Clash {
    Cell first;
    Cell second;
    bool operator==(const Clash&) const = default;
};

/// The clash whose second cell comes first in reading order.
std::optional<Clash> findClash(const Board& board, const Layout& layout);

/// Every cell that is part of a clash.
PerCell<bool> clashingCells(const Board& board, const Layout& layout);

} // namespace sudokucam::puzzle

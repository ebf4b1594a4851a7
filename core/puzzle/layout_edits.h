#pragma once

#include "puzzle/layout_plan.h"
#include "puzzle/walls.h"
#include <vector>

namespace sudokucam::puzzle {

// What a person does to a layout. Each takes some of its cells, in reading order.

/// The cage that holds the cell; null if there is none.
const Cage* cageOf(const Layout& layout, Cell cell);

/// What the sums come to, and what they should.
struct CageTotal {
    int found = 0;
    int wanted = 0;
};

/// Nothing unless the cages cover the grid, and their sums have another total than its digits.
std::optional<CageTotal> wrongCageTotal(const Layout& layout);

/// The cells of a cage in two parts, each with those that are nearer to one side of an edge within it.
std::array<std::vector<Cell>, 2> splitAt(const Cage& cage, const Edge& edge);

/// Any cage that had one of the cells goes. A sum of 0 makes no new one. The plan may have a fault.
LayoutPlan withCage(const Layout& layout, const std::vector<Cell>& cells, int sum);

/// There are as many cells as digits. The region that had most of them hands its other cells to those that
/// lose some, so that all keep their size, and a piece that has none of the cells stays whole.
LayoutPlan withPiece(const Layout& layout, const std::vector<Cell>& cells);

/// Nothing unless the walls close regions of the right size.
std::optional<Layout> withWalls(const Layout& layout, const Walls& walls);

LayoutPlan withDiagonalsToggled(const Layout& layout);

/// The same puzzle as a Sudoku X. Nothing if it is one already, or is a samurai.
std::optional<Layout> withDiagonals(const Layout& layout);

} // namespace sudokucam::puzzle

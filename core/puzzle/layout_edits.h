#pragma once

#include "puzzle/layout_plan.h"
#include "puzzle/walls.h"
#include <vector>

namespace sudokucam::puzzle {

// The user's edits to a layout. Any list of cells is in reading order.

/// The cage that holds the cell; null if there is none.
const Cage* cageOf(const Layout& layout, Cell cell);

/// The total of all cage sums, and the total of the digits of a full grid.
struct CageTotal {
    int found = 0;
    int wanted = 0;
};

/// Both totals, if the cages cover the grid and the totals differ; otherwise nothing.
std::optional<CageTotal> wrongCageTotal(const Layout& layout);

/// Splits a cage at one of its inner edges. Each cell goes with the nearer of the edge's two cells.
std::array<std::vector<Cell>, 2> splitAt(const Cage& cage, const Edge& edge);

/// Adds a cage and removes those that overlap it. A sum of 0 only removes. The plan may have a fault.
LayoutPlan withCage(const Layout& layout, const std::vector<Cell>& cells, int sum);

/// Makes `cells`, of which there is one for each digit, a jigsaw piece. The region that held most of them
/// becomes that piece, and swaps its other cells with the regions that lose some. So all regions keep their
/// size, and one that has none of `cells` is unchanged.
LayoutPlan withPiece(const Layout& layout, const std::vector<Cell>& cells);

/// The layout with the regions that the walls enclose. Nothing if any has the wrong size.
std::optional<Layout> withWalls(const Layout& layout, const Walls& walls);

LayoutPlan withDiagonalsToggled(const Layout& layout);

/// The same puzzle as a Sudoku X. Nothing if it is one already, or is a samurai.
std::optional<Layout> withDiagonals(const Layout& layout);

} // namespace sudokucam::puzzle

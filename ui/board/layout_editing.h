#pragma once

#include "game/workbench.h"
#include <QWidget>
#include <vector>

namespace sudokucam::board {

// Each may open a dialog.

/// Asks for the sum of the cells. One cell alone stands for its cage, if it has one.
void editCage(game::Workbench& workbench, std::vector<puzzle::Cell> cells, QWidget* parent);

/// Puts a jigsaw's wall round the cells.
void makeRegion(game::Workbench& workbench, const std::vector<puzzle::Cell>& cells, QWidget* parent);

/// Adds or removes a wall. In a killer it joins two cages or splits one, and asks for the sums.
void toggleEdge(game::Workbench& workbench, const puzzle::Edge& edge, QWidget* parent);

/// Says how a killer's cages are drawn.
void explainCages(QWidget* parent);

} // namespace sudokucam::board

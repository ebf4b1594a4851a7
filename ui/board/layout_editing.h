#pragma once

#include "game/game_model.h"
#include <QWidget>
#include <vector>

namespace sudokucam::board {

// Commands that edit walls and cages. Each may open a dialog.

/// Asks for a sum and makes the cells a cage. A single cell that is in a cage stands for that whole cage.
void editCage(game::GameModel& gameModel, std::vector<puzzle::Cell> cells, QWidget* parent);

/// Puts a jigsaw's wall round the cells.
void makeRegion(game::GameModel& gameModel, const std::vector<puzzle::Cell>& cells, QWidget* parent);

/// Adds or removes a wall. In a killer it joins two cages or splits one, and asks for the sums.
void toggleEdge(game::GameModel& gameModel, const puzzle::Edge& edge, QWidget* parent);

/// Tells the user how to draw a killer's cages.
void explainCages(QWidget* parent);

} // namespace sudokucam::board

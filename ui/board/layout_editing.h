#pragma once

#include "game/workbench.h"
#include <QWidget>
#include <vector>

namespace sudokucam::board {

// Each takes the cells that are marked on the board, and may open a dialog.

/// Asks for the sum of the cells. One cell alone stands for its cage, if it has one.
void editCage(game::Workbench& workbench, std::vector<puzzle::Cell> cells, QWidget* parent);

void makePiece(game::Workbench& workbench, const std::vector<puzzle::Cell>& cells, QWidget* parent);

/// Begins an empty 9x9, and says how to draw a jigsaw's pieces or a killer's cages on it.
void beginDrawing(game::Workbench& workbench, puzzle::Rules rules, QWidget* parent);

} // namespace sudokucam::board

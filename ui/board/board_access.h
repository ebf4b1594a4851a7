#pragma once

namespace sudokucam::board {

class BoardView;

/// From now on a screen reader finds each cell of any BoardView as a thing of its own.
void offerCellsToScreenReaders();

/// Tells it of the selected cell, if the view has the focus.
void announceSelection(BoardView& view);

} // namespace sudokucam::board

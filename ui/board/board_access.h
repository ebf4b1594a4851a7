#pragma once

namespace sudokucam::board {

class BoardView;

/// Installs an accessibility factory that exposes each cell of every BoardView as a separate item.
void exposeCellsToScreenReaders();

/// Tells screen readers about the selected cell, if the view has the focus.
void announceSelection(BoardView& view);

} // namespace sudokucam::board

#pragma once

#include "game/board_face.h"
#include "notation/progress.h"

// What each command does to a game. A face is that of the game before.
namespace sudokucam::game {

/// One that is confirmed overrules the scanner even if that has read the same.
Game withClue(Game game, puzzle::Cell cell, puzzle::Digit digit, bool isConfirmed);
Game withLayout(Game game, const puzzle::Layout& layout);
/// They become the layout's once they close regions of the right size.
Game withWalls(Game game, const puzzle::Walls& walls);

Game withEntry(Game game, puzzle::Cell cell, puzzle::Digit digit);
/// A blank digit erases all the cell's notes.
Game withNoteToggled(Game game, const BoardFace& face, puzzle::Cell cell, puzzle::Digit digit);
Game withAllNotes(Game game, const puzzle::Layout& layout);
Game withoutNotes(Game game);

/// To "Is this a Sudoku X?".
Game withReplyOnDiagonals(Game game, bool isSudokuX);

Game afterStep(Game game, const hints::Step& step);
/// In its first cell: the entry is erased, or all the marks come back, so that the right one is not given
/// away.
Game afterMending(Game game, const puzzle::Layout& layout, const hints::Mistake& mistake);

Game withProgress(Game game, const puzzle::Layout& layout, const notation::Progress& progress);
/// Cells that were revealed count as entries.
notation::PlayedPuzzle toPlayedPuzzle(const Game& game, const BoardFace& face);

} // namespace sudokucam::game

#pragma once

#include "game/board_state.h"
#include "notation/progress.h"

// The user's commands, as functions from one Game to the next. A BoardState argument is that of the game
// before the command.
namespace sudokucam::game {

/// A confirmed clue is stored as a correction even if it equals the scanner's reading.
Game withClue(Game game, puzzle::Cell cell, puzzle::Digit digit, bool isConfirmed);
Game withLayout(Game game, const puzzle::Layout& layout);
/// The walls become part of the layout once they enclose regions of the right size.
Game withWalls(Game game, const puzzle::Walls& walls);

Game withEntry(Game game, puzzle::Cell cell, puzzle::Digit digit);
/// A blank digit erases all the cell's notes.
Game withNoteToggled(Game game, const BoardState& boardState, puzzle::Cell cell, puzzle::Digit digit);
Game withAllNotes(Game game, const puzzle::Layout& layout);
Game withoutNotes(Game game);

/// Records the reply to "Is this a Sudoku X?".
Game withReplyOnDiagonals(Game game, bool isSudokuX);

Game afterStep(Game game, const hints::Step& step);
/// Fixes the mistake's first cell. A wrong entry is erased. For a wrongly struck candidate, all of the cell's
/// candidates are restored, so that the right one is not given away.
Game withMistakeFixed(Game game, const puzzle::Layout& layout, const hints::Mistake& mistake);

Game withProgress(Game game, const puzzle::Layout& layout, const notation::Progress& progress);
/// Cells that were revealed count as entries.
notation::PlayedPuzzle toPlayedPuzzle(const Game& game, const BoardState& boardState);

} // namespace sudokucam::game

#pragma once

#include "game/board_face.h"
#include "notation/progress.h"

// What each command does to a game. A face is that of the game before.
namespace sudokucam::game {

/// A digit goes from the notes of the cell's peers.
Game withEntry(Game game, const puzzle::Layout& layout, puzzle::Cell cell, puzzle::Digit digit);
/// A blank digit erases all the cell's notes.
Game withNoteToggled(Game game, puzzle::Cell cell, puzzle::Digit digit);
/// Every candidate that has not been struck.
Game withAllNotes(Game game, const BoardFace& face);
Game withoutNotes(Game game);

Game afterStep(Game game, const puzzle::Layout& layout, const hints::Step& step);
/// In its first cell: the entry is erased, or all the marks come back, so that the right one is not given
/// away.
Game afterMending(Game game, const BoardFace& face, const hints::Mistake& mistake);

Game withProgress(Game game, const notation::Progress& progress);
/// Cells that were revealed count as entries.
notation::PlayedPuzzle toPlayedPuzzle(const Game& game, const BoardFace& face);

} // namespace sudokucam::game

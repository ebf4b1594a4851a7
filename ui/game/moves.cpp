#include "game/moves.h"

namespace sudokucam::game {
namespace {

using puzzle::Cell;
using puzzle::Digit;
using puzzle::DigitSet;

void setNotes(Game& game, Cell cell, DigitSet notes) {
    game.notes[cell] =
        notes.isEmpty() && game.paperNotes[cell].isEmpty() ? std::nullopt : std::optional(notes);
}

void eraseNotes(Game& game, Cell cell, DigitSet digits) {
    if (!(game.notesIn(cell) & digits).isEmpty()) {
        setNotes(game, cell, game.notesIn(cell) - digits);
    }
}

void tidyPeers(Game& game, const puzzle::Layout& layout, Cell cell, Digit digit) {
    for (const Cell peer : layout.cells()) {
        eraseNotes(game, peer, layout.arePeers(cell, peer) ? DigitSet(digit) : DigitSet());
    }
}

} // namespace

Game withEntry(Game game, const puzzle::Layout& layout, Cell cell, Digit digit) {
    game.entries[cell] = digit;
    game.erased[cell] = digit.isBlank() && game.written[cell];
    tidyPeers(game, layout, cell, digit);
    return game;
}

Game withNoteToggled(Game game, Cell cell, Digit digit) {
    const DigitSet before = game.notesIn(cell);
    const DigitSet added = DigitSet(digit) - before;
    setNotes(game, cell, digit.isBlank() ? DigitSet() : (before - DigitSet(digit)) | added);
    game.struck[cell] = game.struck[cell] - added;
    return game;
}

Game withAllNotes(Game game, const BoardFace& face) {
    for (const Cell cell : face.layout.cells()) {
        if (!face.cells[cell].candidates.isEmpty()) {
            setNotes(game, cell, face.cells[cell].candidates);
        }
    }
    game.notesAreComplete = true;
    return game;
}

Game withoutNotes(Game game) {
    for (const Cell cell : game.notes.cells()) {
        setNotes(game, cell, {});
    }
    game.struck.clear();
    return game;
}

Game afterStep(Game game, const puzzle::Layout& layout, const hints::Step& step) {
    if (!step.placed.isBlank()) {
        game.revealed[step.cells.front()] = true;
        tidyPeers(game, layout, step.cells.front(), step.placed);
    }
    game.struck = game.struck | step.struck;
    for (const Cell cell : layout.cells()) {
        eraseNotes(game, cell, step.struck[cell]);
    }
    return game;
}

Game afterMending(Game game, const BoardFace& face, const hints::Mistake& mistake) {
    const Cell cell = mistake.cells.front();
    if (mistake.kind == hints::Mistake::Kind::wrongEntry) {
        return withEntry(std::move(game), face.layout, cell, {});
    }
    game.struck[cell] = {};
    if (!game.notesIn(cell).isEmpty()) {
        setNotes(game, cell, puzzle::candidatesOf(face.position.value().filled, face.layout)[cell]);
    }
    return game;
}

Game withProgress(Game game, const notation::Progress& progress) {
    const notation::PlayedPuzzle played{{}, game.clues(), progress};
    const puzzle::Board filled = played.filled();
    for (const Cell cell : filled.cells()) {
        game.entries[cell] = played.clues[cell].isBlank() ? filled[cell] : Digit();
        game.written[cell] = played.clues[cell].isBlank() && progress.hasIllegibleEntry[cell];
        setNotes(game, cell, filled[cell].isBlank() ? progress.notes[cell] : DigitSet());
    }
    game.struck = progress.struck;
    if (!game.notes.isBlank()) {
        game.notesAreComplete = progress.notes == played.candidates();
    }
    return game;
}

notation::PlayedPuzzle toPlayedPuzzle(const Game& game, const BoardFace& face) {
    notation::PlayedPuzzle played{face.layout, game.clues(), {}};
    for (const Cell cell : face.layout.cells()) {
        const CellFace& shown = face.cells[cell];
        const bool isRevealed = game.revealed[cell] && shown.entry.isBlank() && !shown.answer.isBlank();
        played.progress.entries[cell] = isRevealed ? shown.answer : shown.entry;
        played.progress.notes[cell] = shown.notes;
        played.progress.hasIllegibleEntry[cell] = shown.isUnread && !isRevealed;
    }
    played.progress.struck = game.ruledOut();
    played.progress.struck = puzzle::candidatesOf(played.filled(), played.layout) - played.candidates();
    return played;
}

} // namespace sudokucam::game

#include "game/moves.h"
#include "puzzle/layout_edits.h"
#include <utility>

namespace sudokucam::game {
namespace {

using puzzle::Cell;
using puzzle::Digit;
using puzzle::DigitSet;

void setNotes(Game& game, Cell cell, DigitSet notes) {
    game.notes[cell] =
        notes.isEmpty() && game.paperNotes[cell].isEmpty() ? std::nullopt : std::optional(notes);
}

} // namespace

Game withEntry(Game game, Cell cell, Digit digit) {
    // Erasing a typed digit uncovers the paper's. That can be erased in its turn.
    const bool wasTyped = !std::exchange(game.entries[cell], digit).isBlank();
    game.erased[cell] = digit.isBlank() && game.written[cell] && !wasTyped;
    game.transcribed[cell] = !digit.isBlank() && game.written[cell] && game.paperEntries[cell].isBlank();
    return game;
}

Game withNoteToggled(Game game, const BoardFace& face, Cell cell, Digit digit) {
    const DigitSet added = DigitSet(digit) - face.cells[cell].notes;
    setNotes(game, cell, digit.isBlank() ? DigitSet() : (game.notesIn(cell) - DigitSet(digit)) | added);
    game.struck[cell] = game.struck[cell] - added;
    return game;
}

Game withAllNotes(Game game, const puzzle::Layout& layout) {
    // From the clues alone, as any entry may yet be taken back.
    const puzzle::Candidates candidates = puzzle::candidatesOf(game.clues(), layout);
    for (const Cell cell : layout.cells()) {
        setNotes(game, cell, candidates[cell]);
    }
    game.notesAreComplete = true;
    return game;
}

Game withoutNotes(Game game) {
    for (const Cell cell : game.notes.cells()) {
        setNotes(game, cell, {});
    }
    game.struck.clear();
    game.notesAreComplete.reset();
    return game;
}

Game withReplyOnDiagonals(Game game, bool isSudokuX) {
    game.declinedDiagonals = !isSudokuX;
    if (isSudokuX) {
        game.editedLayout = puzzle::withDiagonals(game.layout()).value_or(game.layout());
        game.trust = game.pageSuggestsDiagonals ? Trust::settled : game.trust;
    }
    return game;
}

Game afterStep(Game game, const hints::Step& step) {
    game.revealed[step.cells.front()] |= !step.placed.isBlank();
    game.struck = game.struck | step.struck;
    return game;
}

Game afterMending(Game game, const puzzle::Layout& layout, const hints::Mistake& mistake) {
    const Cell cell = mistake.cells.front();
    if (mistake.kind == hints::Mistake::Kind::wrongEntry) {
        const bool isOnPaperToo = game.entries[cell] == game.paperEntries[cell];
        game = withEntry(std::move(game), cell, {});
        game.erased[cell] |= isOnPaperToo;
        return game;
    }
    game.struck[cell] = {};
    if (!game.notesIn(cell).isEmpty()) {
        setNotes(game, cell, puzzle::candidatesOf(game.clues(), layout)[cell]);
    }
    return game;
}

Game withProgress(Game game, const puzzle::Layout& layout, const notation::Progress& progress) {
    const notation::PlayedPuzzle played{layout, game.clues(), progress};
    const puzzle::Board filled = played.filled();
    const puzzle::Candidates candidates = played.candidates();
    const auto isWhole = [&](Cell cell) {
        return progress.notes[cell].isEmpty() || progress.notes[cell] == candidates[cell];
    };
    const bool areComplete = std::ranges::all_of(layout.cells(), isWhole) &&
                             (!progress.struck.isBlank() || progress.notes == candidates);
    const puzzle::Candidates beforeEntries = puzzle::candidatesOf(played.clues, layout) - progress.struck;
    for (const Cell cell : layout.cells()) {
        const bool isNoted = filled[cell].isBlank() && !progress.notes[cell].isEmpty();
        game.entries[cell] = played.clues[cell].isBlank() ? filled[cell] : Digit();
        game.written[cell] = played.clues[cell].isBlank() && progress.hasIllegibleEntry[cell];
        game.struck[cell] = isNoted && areComplete ? DigitSet() : progress.struck[cell];
        if (isNoted) {
            setNotes(game, cell, areComplete ? beforeEntries[cell] : progress.notes[cell]);
            game.notesAreComplete = areComplete;
        }
    }
    return game;
}

notation::PlayedPuzzle toPlayedPuzzle(const Game& game, const BoardFace& face) {
    notation::PlayedPuzzle played{face.layout, game.clues(), notation::Progress(face.layout.side())};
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

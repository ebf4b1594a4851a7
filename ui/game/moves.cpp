#include "game/moves.h"
#include "puzzle/layout_edits.h"
#include <utility>

namespace sudokucam::game {
namespace {

using puzzle::Cell;
using puzzle::Digit;
using puzzle::DigitSet;

/// For when the puzzle changes, since its hint steps no longer apply.
void forgetSteps(Game& game) {
    game.user.revealed.clear();
    game.user.struck.clear();
}

void setNotes(Game& game, Cell cell, DigitSet notes) {
    game.user.notes[cell] =
        notes.isEmpty() && game.paper.notes[cell].isEmpty() ? std::nullopt : std::optional(notes);
}

} // namespace

Game withClue(Game game, Cell cell, Digit digit, bool isConfirmed) {
    if (digit != game.clues()[cell]) {
        game.begun = game.isBlank() ? QDateTime::currentDateTimeUtc() : game.begun;
        forgetSteps(game);
    } else if (!isConfirmed && !game.paper.doubtful[cell]) {
        return game;
    }
    const bool needsCorrection = isConfirmed || digit != game.paper.clues[cell] || game.paper.doubtful[cell];
    game.user.clues[cell] = needsCorrection ? std::optional(digit) : std::nullopt;
    return game;
}

Game withLayout(Game game, const puzzle::Layout& layout) {
    const puzzle::Layout before = game.layout();
    if (layout != before) {
        forgetSteps(game);
    }
    const std::optional<puzzle::Walls> walls = game.looseWalls();
    game.user.layout =
        layout == game.paper.layout && !game.paper.walls ? std::nullopt : std::optional(layout);
    // Cages and diagonals leave the walls as they are.
    game.user.walls = walls && puzzle::Walls(layout) == puzzle::Walls(before) ? walls : std::nullopt;
    return game;
}

Game withWalls(Game game, const puzzle::Walls& walls) {
    const std::optional<puzzle::Layout> closed = puzzle::withWalls(game.layout(), walls);
    game = closed ? withLayout(std::move(game), *closed) : game;
    game.user.walls = closed && puzzle::Walls(*closed) == walls ? std::nullopt : std::optional(walls);
    return game;
}

Game withEntry(Game game, Cell cell, Digit digit) {
    // Erasing a typed digit uncovers the paper's entry. Erasing again hides that too.
    const bool wasTyped = !std::exchange(game.user.entries[cell], digit).isBlank();
    game.user.erased[cell] = digit.isBlank() && game.paper.written[cell] && !wasTyped
                                 ? std::optional(game.paper.lastLegible[cell])
                                 : std::nullopt;
    game.user.transcribed[cell] =
        !digit.isBlank() && game.paper.written[cell] && game.paper.entries[cell].isBlank();
    return game;
}

Game withNoteToggled(Game game, const BoardState& boardState, Cell cell, Digit digit) {
    const DigitSet added = DigitSet(digit) - boardState.cells[cell].notes;
    setNotes(game, cell, digit.isBlank() ? DigitSet() : (game.notesIn(cell) - DigitSet(digit)) | added);
    game.user.struck[cell] = game.user.struck[cell] - added;
    return game;
}

Game withAllNotes(Game game, const puzzle::Layout& layout) {
    // From the clues alone, as any entry may yet be taken back.
    const puzzle::Candidates candidates = puzzle::candidatesOf(game.clues(), layout);
    for (const Cell cell : layout.cells()) {
        setNotes(game, cell, candidates[cell]);
    }
    game.user.notesAreComplete = true;
    return game;
}

Game withoutNotes(Game game) {
    for (const Cell cell : game.user.notes.cells()) {
        setNotes(game, cell, {});
    }
    game.user.struck.clear();
    game.user.notesAreComplete.reset();
    return game;
}

Game withReplyOnDiagonals(Game game, bool isSudokuX) {
    game.user.declinedDiagonals = !isSudokuX;
    if (isSudokuX) {
        game.user.layout = puzzle::withDiagonals(game.layout()).value_or(game.layout());
        game.trust = game.paper.suggestsDiagonals ? Trust::settled : game.trust;
    }
    return game;
}

Game afterStep(Game game, const hints::Step& step) {
    game.user.revealed[step.cells.front()] |= !step.placed.isBlank();
    game.user.struck = game.user.struck | step.struck;
    return game;
}

Game withMistakeFixed(Game game, const puzzle::Layout& layout, const hints::Mistake& mistake) {
    const Cell cell = mistake.cells.front();
    if (mistake.kind == hints::Mistake::Kind::wrongEntry) {
        const bool isOnPaperToo = game.user.entries[cell] == game.paper.entries[cell];
        game = withEntry(std::move(game), cell, {});
        return isOnPaperToo ? withEntry(std::move(game), cell, {}) : game;
    }
    game.user.struck[cell] = {};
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
        game.user.entries[cell] = played.clues[cell].isBlank() ? filled[cell] : Digit();
        game.paper.written[cell] = played.clues[cell].isBlank() && progress.hasIllegibleEntry[cell];
        game.user.struck[cell] = isNoted && areComplete ? DigitSet() : progress.struck[cell];
        if (isNoted) {
            setNotes(game, cell, areComplete ? beforeEntries[cell] : progress.notes[cell]);
            game.user.notesAreComplete = areComplete;
        }
    }
    return game;
}

notation::PlayedPuzzle toPlayedPuzzle(const Game& game, const BoardState& boardState) {
    notation::PlayedPuzzle played{boardState.layout, game.clues(),
                                  notation::Progress(boardState.layout.side())};
    for (const Cell cell : boardState.layout.cells()) {
        const CellState& shown = boardState.cells[cell];
        const bool isRevealed = game.user.revealed[cell] && shown.entry.isBlank() && !shown.answer.isBlank();
        played.progress.entries[cell] = isRevealed ? shown.answer : shown.entry;
        played.progress.notes[cell] = shown.notes;
        played.progress.hasIllegibleEntry[cell] = shown.isUnread && !isRevealed;
    }
    played.progress.struck = game.ruledOut();
    played.progress.struck = puzzle::candidatesOf(played.filled(), played.layout) - played.candidates();
    return played;
}

} // namespace sudokucam::game

#include "session/paper_link.h"

#include "session/hint_on_show.h"

#include <algorithm>
#include <utility>

namespace sudokucam::session {
namespace {

using game::Game;
using game::Origin;
using game::Trust;
using puzzle::Cell;
using verdict::Content;

constexpr int kSteadyFrames =
    20; // in view before an unsolved grid goes on the board, and between its updates
constexpr int kFramesToLeave = 45;         // out of view before the same puzzle counts as held up again
constexpr int kFramesToFinishTyping = 120; // after a key, before another puzzle may take the board
constexpr int kFewestLegible = 15;         // clues and cages, in 81 cells
constexpr int kMostUnknown = 12;           // cells

bool isSolved(const scan::Puzzle& found) {
    return found.status == verdict::Status::solved;
}

/// Solved, or only waiting to be told whether it is a Sudoku X.
bool isReadSurely(const scan::Puzzle& found) {
    return isSolved(found) || found.suggestsDiagonals;
}

bool isGameOf(const Game& game, const scan::Puzzle& found) {
    using puzzle::Misreadings;
    if (game.layout().side() != found.layout.side()) {
        return false;
    }
    const puzzle::SeenClues read = verdict::seenClues(found.cells);
    const puzzle::Board clues = game.clues();
    const bool isScanned = game.origin == Origin::scanned;
    puzzle::SeenClues known(clues.side());
    for (const Cell cell : known.cells()) {
        // The paper may well be misread again where the user has corrected it.
        const bool isReadAsBefore = isScanned && read[cell].digit == game.given[cell];
        known[cell] = {isReadAsBefore ? game.given[cell] : clues[cell], !game.doubtful[cell]};
    }
    const puzzle::ClueMatch match =
        puzzle::withCages(puzzle::matchClues(read, known), found.layout,
                          found.layout == game.givenLayout ? game.givenLayout : game.layout());
    // A slip in typing must not become a correction of the page.
    if (!isScanned) {
        return isReadSurely(found) && puzzle::isSamePuzzle(match, Misreadings::none);
    }
    const bool areBothSure = isReadSurely(found) && game.trust == Trust::settled;
    return puzzle::isSamePuzzle(match, areBothSure ? Misreadings::few : Misreadings::many);
}

bool isWorthCorrecting(const scan::Puzzle& found) {
    const auto isUnknown = [](const verdict::CellReading& cell) { return cell.content == Content::unknown; };
    const auto legible = puzzle::countDigits(scan::cluesOf(found)) + std::ssize(found.layout.cages());
    return legible * puzzle::kClassicCellCount >= kFewestLegible * std::ssize(found.layout.cells()) &&
           std::count_if(found.cells.begin(), found.cells.end(), isUnknown) <= kMostUnknown;
}

/// An entry that was erased on the board stays so until another is written there on the paper.
void takeAttempt(const verdict::Attempt& attempt, Cell cell, Game& game) {
    if (!attempt.digit.isBlank() && std::exchange(game.lastLegible[cell], attempt.digit) != attempt.digit) {
        game.erased[cell] = false;
    }
    game.written[cell] = attempt.isEntry();
    game.paperEntries[cell] = attempt.digit;
    // Notes take some frames to read.
    if (attempt.kind != page::Kind::notes || !attempt.notes.isEmpty()) {
        game.paperNotes[cell] = attempt.notes;
    }
}

/// The entry on the paper as it stands, with the word of the user for one that cannot be read.
verdict::Attempt corrected(verdict::Attempt attempt, const Game& game, Cell cell, puzzle::Digit answer) {
    if (attempt.isEntry() && attempt.digit.isBlank() && game.transcribed[cell]) {
        attempt.digit = game.entries[cell];
        attempt.grade = attempt.digit == answer ? verdict::Grade::right : verdict::Grade::wrong;
    }
    // A mistake is on the paper until it is rubbed out there.
    const bool isDisowned = attempt.isEntry() && game.erased[cell] && attempt.grade != verdict::Grade::wrong;
    return isDisowned ? verdict::Attempt() : attempt;
}

/// Only a sure look at the page replaces a good one, or clues that the user has vouched for.
Game updated(Game game, const scan::Puzzle& found) {
    if (game.origin != Origin::scanned) {
        game.given = game.clues();
        game.corrections.clear();
        game.origin = Origin::scanned;
    }
    if (game.trust != Trust::unchecked && !isSolved(found)) {
        return game;
    }
    const bool wasSettled = game.trust == Trust::settled;
    const puzzle::Board read = scan::cluesOf(found);
    for (const Cell cell : found.layout.cells()) {
        const verdict::CellReading& reading = found.cells[cell];
        const bool isUnknown = reading.content == Content::unknown;
        if (!reading.covered && !isUnknown && reading.attempt.kind != page::Kind::damaged) {
            takeAttempt(reading.attempt, cell, game);
        }
        if (!found.isVouched && !reading.corrected && !(isUnknown && wasSettled)) {
            game.given[cell] = read[cell];
            game.doubtful[cell] = isUnknown || reading.doubtful || reading.repaired;
        }
    }
    if (!found.isVouched) {
        game.givenLayout = found.isLayoutStated ? game.givenLayout : found.layout;
        game.trust = isSolved(found) ? Trust::settled : Trust::unchecked;
        game.pageSuggestsDiagonals = found.suggestsDiagonals;
    }
    return game;
}

/// Then it is another copy of the puzzle, or an earlier picture of it. A player rubs out a few at a time.
bool lacksEntriesOf(const Game& seen, const Game& known) {
    constexpr int kMostRubbedOut = 2;
    return std::ranges::count_if(known.layout().cells(), [&](Cell cell) {
               return !known.paperEntries[cell].isBlank() && !seen.written[cell];
           }) > kMostRubbedOut;
}

} // namespace

const Game* PaperLink::gameFor(const scan::Puzzle& found) const {
    const game::SavedGames& games = workbench_.games();
    const auto link = links_.find(found.id);
    for (const Game* game : {link == links_.end() ? nullptr : games.find(link->second), &games.board}) {
        if (game != nullptr && isGameOf(*game, found)) {
            return game;
        }
    }
    const auto recent =
        std::ranges::find_if(games.recent, [&](const Game& game) { return isGameOf(game, found); });
    return recent == games.recent.end() ? nullptr : &*recent;
}

bool PaperLink::observe(const scan::Result& result, bool isHeld) {
    const bool wasTyped = std::exchange(keystrokes_, workbench_.keystrokes()) != workbench_.keystrokes();
    framesToWait_ = wasTyped ? kFramesToFinishTyping : std::max(0, framesToWait_ - 1);
    if (result.puzzles.empty() || result.puzzles.front().status == verdict::Status::complete) {
        offered_ = ++framesAway_ > kFramesToLeave ? std::nullopt : offered_;
        return false;
    }
    const scan::Puzzle& main = result.puzzles.front();
    framesAway_ = 0;
    framesInView_ = std::exchange(inView_, main.id) == main.id ? framesInView_ + 1 : 1;
    const Game* known = gameFor(main);
    std::erase_if(links_, [&](const auto& link) {
        return link.first == main.id || (known != nullptr && link.second == known->id) ||
               workbench_.games().find(link.second) == nullptr;
    });
    if (known != nullptr) {
        links_[main.id] = known->id;
    }
    // A layout was stated for some other page, whose place this one has taken.
    if (known == nullptr && main.isLayoutStated) {
        return false;
    }
    if (!isSolved(main) && !((isHeld || framesInView_ % kSteadyFrames == 0) && isWorthCorrecting(main))) {
        return false;
    }
    if (known == &workbench_.game()) {
        const Game seen = updated(*known, main);
        if (std::exchange(offered_, known->id) != known->id && lacksEntriesOf(seen, *known)) {
            workbench_.keepCopy(*known);
        }
        workbench_.refresh(seen);
        return false;
    }
    const bool displacesWork = workbench_.game().holdsOwnWork();
    const bool wasTurnedFrom =
        offered_ &&
        (known != nullptr ? known->id == offered_ : !isSolved(main) && framesInView_ > kSteadyFrames);
    if (wasTurnedFrom || (!isHeld && displacesWork && (!isReadSurely(main) || framesToWait_ > 0))) {
        return false;
    }
    const Game game =
        updated(known != nullptr ? *known : game::Workbench::newGame(Origin::scanned, main.layout), main);
    offered_ = links_[main.id] = game.id;
    const std::optional<Game> earlier =
        known != nullptr && lacksEntriesOf(game, *known) ? std::optional(*known) : std::nullopt;

    workbench_.put(game);
    if (earlier) {
        workbench_.keepCopy(*earlier);
    }

    return displacesWork;
}

void PaperLink::forgetIds() {
    links_.clear();
    inView_.reset();
    offered_.reset();
    keystrokes_ = workbench_.keystrokes();
    framesToWait_ = 0;
}

std::map<scan::PuzzleId, puzzle::Corrections> PaperLink::corrections() const {
    std::map<scan::PuzzleId, puzzle::Corrections> byId;
    for (const auto& [id, gameId] : links_) {
        const Game* game = workbench_.games().find(gameId);
        if (game != nullptr && !game->corrections.isBlank()) {
            byId[id] = game->corrections;
        }
    }
    return byId;
}

std::map<scan::PuzzleId, puzzle::Layout> PaperLink::layouts() const {
    std::map<scan::PuzzleId, puzzle::Layout> byId;
    for (const auto& [id, gameId] : links_) {
        const Game* game = workbench_.games().find(gameId);
        if (game != nullptr &&
            (game->editedLayout || (game->trust == Trust::vouched && !game->hasOpenRules()))) {
            byId[id] = game->layout();
        }
    }
    return byId;
}

std::map<scan::PuzzleId, puzzle::Board> PaperLink::vouchedClues() const {
    std::map<scan::PuzzleId, puzzle::Board> byId;
    for (const auto& [id, gameId] : links_) {
        const Game* game = workbench_.games().find(gameId);
        if (game != nullptr && game->trust == Trust::vouched &&
            (!game->hasOpenRules() ||
             solve::solve(game->clues(), game->layout()).outcome == solve::Outcome::unique)) {
            byId[id] = game->clues();
        }
    }
    return byId;
}

std::optional<overlay::Guidance> PaperLink::guidance(const scan::Result& result) const {
    if (result.puzzles.empty() || !isGameOf(workbench_.game(), result.puzzles.front())) {
        return std::nullopt;
    }
    const scan::Puzzle& main = result.puzzles.front();
    const game::BoardFace& face = workbench_.face();
    // They differ while a correction is on its way to the scanner.
    const bool isSameAnswer = face.position && main.solution == face.position->solution;
    overlay::Guidance guidance(main);
    for (const Cell cell : guidance.revealed.cells()) {
        guidance.revealed[cell] = isSameAnswer && (workbench_.reveal() == game::Reveal::everything ||
                                                   !face.cells[cell].answer.isBlank());
        if (main.solution) {
            guidance.cells[cell].attempt =
                corrected(main.cells[cell].attempt, workbench_.game(), cell, (*main.solution)[cell]);
        }
        guidance.foundOut[cell] =
            isSameAnswer && face.cells[cell].isWrong && face.cells[cell].onPaper.isBlank();
        guidance.corrected[cell] = face.cells[cell].isCorrected;
        guidance.candidates[cell] = face.cells[cell].candidates;
    }
    guidance.hint = isSameAnswer ? hintOnShow(face) : std::nullopt;
    return guidance;
}

} // namespace sudokucam::session

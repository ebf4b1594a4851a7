#include "session/paper_link.h"

#include "session/board_state_drawing.h"
#include "session/scan_update.h"

#include <algorithm>
#include <utility>

namespace sudokucam::session {
namespace {

using game::Game;
using game::Origin;
using game::Trust;
using puzzle::Cell;
using verdict::Content;

/// Frames in view before an unsolved grid goes on the board, and between its updates.
constexpr int kSteadyFrames = 20;
constexpr int kFramesToLeave = 45;         // out of view before the same puzzle counts as newly shown
constexpr int kFramesToFinishTyping = 120; // after a key, before another puzzle may replace the board's
constexpr int kFewestLegible = 15;         // clues and cages per 81 cells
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
        // Where the user has corrected a clue, the scanner may repeat its misreading. That still matches.
        const bool isReadAsBefore = isScanned && read[cell].digit == game.paper.clues[cell];
        known[cell] = {isReadAsBefore ? game.paper.clues[cell] : clues[cell], !game.paper.doubtful[cell]};
    }
    const puzzle::ClueMatch match =
        puzzle::withCages(puzzle::matchClues(read, known), found.layout,
                          found.layout == game.paper.layout ? game.paper.layout : game.layout());
    // A typed or opened puzzle must match exactly, or a typo would become a correction of the page.
    if (!isScanned) {
        return isReadSurely(found) && puzzle::isSamePuzzle(match, Misreadings::none);
    }
    const bool areBothSure = isReadSurely(found) && game.trust == Trust::settled;
    return puzzle::isSamePuzzle(match, areBothSure ? Misreadings::few : Misreadings::many);
}

/// Whether an unsure scan repeats the game's unsure clues. isGameOf can fail if too few clues were read.
bool isSameUnsureScan(const Game& game, const scan::Puzzle& found) {
    if (game.origin != Origin::scanned || game.trust != Trust::unchecked || isReadSurely(found) ||
        game.side() != found.layout.side()) {
        return false;
    }
    const puzzle::Board read = scan::cluesOf(found);
    return std::ranges::all_of(read.cells(), [&](Cell cell) {
        return game.user.clues[cell] || read[cell] == game.paper.clues[cell];
    });
}

bool isWorthCorrecting(const scan::Puzzle& found) {
    const auto isUnknown = [](const verdict::CellReading& cell) { return cell.content == Content::unknown; };
    const auto legible = puzzle::countDigits(scan::cluesOf(found)) + std::ssize(found.layout.cages());
    return legible * puzzle::kClassicCellCount >= kFewestLegible * std::ssize(found.layout.cells()) &&
           std::count_if(found.cells.begin(), found.cells.end(), isUnknown) <= kMostUnknown;
}

scan::Edits editsOf(const Game& game) {
    scan::Edits edits{game.user.clues, game.user.layout};
    if (game.trust == Trust::vouched && !game.hasOpenRules()) {
        edits.layout = game.layout();
        edits.vouched = game.clues();
    } else if (game.trust == Trust::vouched &&
               solve::solve(game.clues(), game.layout()).outcome == solve::Outcome::unique) {
        edits.vouched = game.clues();
    }
    return edits;
}

/// Whether several of the known entries are missing from the page. A player erases only a few at a time, so
/// this is another copy of the puzzle or an earlier picture of it.
bool lacksEntriesOf(const Game& seen, const Game& known) {
    constexpr int kMostRubbedOut = 2;
    return std::ranges::count_if(known.layout().cells(), [&](Cell cell) {
               return !known.paper.entries[cell].isBlank() && !seen.paper.written[cell];
           }) > kMostRubbedOut;
}

} // namespace

const Game* PaperLink::gameFor(const scan::Puzzle& found) const {
    const game::SavedGames& games = gameModel_.games();
    const auto link = links_.find(found.id);
    const Game* linked = link == links_.end() ? nullptr : games.find(link->second);
    if (linked != nullptr && (isGameOf(*linked, found) || isSameUnsureScan(*linked, found))) {
        return linked;
    }
    if (isGameOf(games.board, found)) {
        return &games.board;
    }
    const auto recent =
        std::ranges::find_if(games.recent, [&](const Game& game) { return isGameOf(game, found); });
    return recent == games.recent.end() ? nullptr : &*recent;
}

bool PaperLink::observe(const scan::Result& result, bool isHeld) {
    const bool wasTyped = std::exchange(keystrokes_, gameModel_.keystrokes()) != gameModel_.keystrokes();
    framesToWait_ = wasTyped ? kFramesToFinishTyping : std::max(0, framesToWait_ - 1);
    if (result.puzzles.empty() || result.puzzles.front().status == verdict::Status::complete) {
        lastPutOnBoard_ = ++framesAway_ > kFramesToLeave ? std::nullopt : lastPutOnBoard_;
        return false;
    }
    const scan::Puzzle& main = result.puzzles.front();
    framesAway_ = 0;
    framesInView_ = std::exchange(inView_, main.id) == main.id ? framesInView_ + 1 : 1;
    const Game* known = gameFor(main);
    std::erase_if(links_, [&](const auto& link) {
        return link.first == main.id || (known != nullptr && link.second == known->id) ||
               gameModel_.games().find(link.second) == nullptr;
    });
    if (known != nullptr) {
        links_[main.id] = known->id;
    }
    // The user's layout was meant for another page, which this one has replaced in the picture.
    if (known == nullptr && main.isLayoutStated) {
        return false;
    }
    if (!isSolved(main) && !((isHeld || framesInView_ % kSteadyFrames == 0) && isWorthCorrecting(main))) {
        return false;
    }
    if (known == &gameModel_.game()) {
        const Game seen = updatedFromScan(*known, main);
        if (std::exchange(lastPutOnBoard_, known->id) != known->id && lacksEntriesOf(seen, *known)) {
            gameModel_.keepCopy(*known);
        }
        gameModel_.refresh(seen);
        return false;
    }
    const bool userSwitchedAway =
        lastPutOnBoard_ &&
        (known != nullptr ? known->id == lastPutOnBoard_ : !isSolved(main) && framesInView_ > kSteadyFrames);
    const bool mustWait =
        !isHeld && gameModel_.game().holdsOwnWork() && (!isReadSurely(main) || framesToWait_ > 0);
    return !userSwitchedAway && !mustWait && putOnBoard(main);
}

bool PaperLink::putOnBoard(const scan::Puzzle& found) {
    const Game* known = gameFor(found);
    const bool displacesWork = known != &gameModel_.game() && gameModel_.game().holdsOwnWork();
    const Game game = updatedFromScan(
        known != nullptr ? *known : game::GameModel::newGame(Origin::scanned, found.layout), found);
    lastPutOnBoard_ = links_[found.id] = game.id;
    const std::optional<Game> earlier =
        known != nullptr && lacksEntriesOf(game, *known) ? std::optional(*known) : std::nullopt;
    gameModel_.put(game);
    if (earlier) {
        gameModel_.keepCopy(*earlier);
    }
    return displacesWork;
}

void PaperLink::forgetIds() {
    links_.clear();
    inView_.reset();
    lastPutOnBoard_.reset();
    keystrokes_ = gameModel_.keystrokes();
    framesToWait_ = 0;
}

std::map<scan::PuzzleId, scan::Edits> PaperLink::edits() const {
    std::map<scan::PuzzleId, scan::Edits> byId;
    for (const auto& [id, gameId] : links_) {
        const Game* game = gameModel_.games().find(gameId);
        if (const scan::Edits edits = game == nullptr ? scan::Edits() : editsOf(*game);
            edits.corrects() || edits.vouched) {
            byId[id] = edits;
        }
    }
    return byId;
}

bool PaperLink::isOnBoard(const scan::Result& result) const {
    return !result.puzzles.empty() && gameFor(result.puzzles.front()) == &gameModel_.game();
}

bool PaperLink::isAnyPlayed(const scan::Result& result) const {
    return std::ranges::any_of(result.puzzles, [this](const scan::Puzzle& found) {
        const Game* game = gameFor(found);
        return game != nullptr && game->isPlayedOnBoard();
    });
}

std::optional<overlay::Annotations> PaperLink::annotations(const scan::Result& result) const {
    return isOnBoard(result) ? std::optional(annotationsFrom(gameModel_.boardState(), gameModel_.game(),
                                                             result.puzzles.front()))
                             : std::nullopt;
}

} // namespace sudokucam::session

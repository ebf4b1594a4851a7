#include "game/game_model.h"

#include "game/merge.h"
#include "game/moves.h"
#include "puzzle/layout_edits.h"

#include <QRandomGenerator>
#include <algorithm>
#include <map>

namespace sudokucam::game {
namespace {

constexpr std::size_t kMostUndoSteps = 1000;

bool isReadable(const QByteArray& json) {
    return savedGamesFromJson(json).has_value();
}

SavedGames parsed(const QByteArray& json) {
    return savedGamesFromJson(json).value_or(SavedGames());
}

QByteArray merged(const QByteArray& own, const QByteArray& ownBefore, const QByteArray& stored) {
    return toJson(merge(parsed(own), parsed(ownBefore), parsed(stored)));
}

GameId newId() {
    return GameId{QRandomGenerator::global()->generate64()};
}

} // namespace

GameModel::GameModel(const QString& path, puzzle::RulesChoice rules, Mode mode)
    : view_{rules, mode}, file_(path, {isReadable, merged}) {
    const auto reportFileSetAside = [this](const QString& asidePath) {
        remark_ = {Remark::Kind::fileSetAside, asidePath};
        emit changed();
    };
    connect(&file_, &store::StoredFile::errorChanged, this, &GameModel::saveErrorChanged);
    connect(&file_, &store::StoredFile::setAside, this, reportFileSetAside);
    connect(&file_, &store::StoredFile::merged, this, &GameModel::applyMerge);

    const store::StoredFile::Contents stored = file_.read();
    games_ = parsed(stored.bytes);
    if (games_.board.isBlank()) {
        games_.board.id = newId(); // otherwise two windows would edit the same game
    }
    clearRemarkAndRefresh();
    if (!stored.asidePath.isEmpty()) {
        reportFileSetAside(stored.asidePath);
    }
}

bool GameModel::flushBeforeQuit() {
    return file_.flush() ||
           (!game().hasProgress() && std::ranges::none_of(games_.recent, &Game::hasProgress));
}

Game GameModel::newGame(Origin origin, const puzzle::Layout& layout) {
    Game fresh(layout);
    fresh.id = newId();
    fresh.begun = QDateTime::currentDateTimeUtc();
    fresh.origin = origin;
    return fresh;
}

void GameModel::setClue(puzzle::Cell cell, puzzle::Digit digit) {
    ++keystrokes_;
    put(withClue(game(), cell, digit, false));
}

void GameModel::confirmClue(puzzle::Cell cell, puzzle::Digit digit) {
    ++keystrokes_;
    put(withClue(game(), cell, digit, true));
}

void GameModel::setEntry(puzzle::Cell cell, puzzle::Digit digit) {
    if (acceptsTyping(cell)) {
        put(withEntry(game(), cell, digit));
    }
}

void GameModel::toggleNote(puzzle::Cell cell, puzzle::Digit digit) {
    if (acceptsTyping(cell)) {
        put(withNoteToggled(game(), boardState_, cell, digit));
    }
}

void GameModel::fillInNotes() {
    put(withAllNotes(game(), boardState_.layout));
}

void GameModel::eraseNotes() {
    put(withoutNotes(game()));
}

void GameModel::setNotesAreComplete(bool areComplete) {
    Game next = game();
    next.user.notesAreComplete = areComplete;
    put(next);
}

bool GameModel::acceptsTyping(puzzle::Cell cell) {
    if (!game().clues()[cell].isBlank()) {
        remark_ = {Remark::Kind::cellHoldsClue};
        emit changed();
        return false;
    }
    ++keystrokes_;
    return true;
}

void GameModel::toggleRevealed(puzzle::Cell cell) {
    if (boardState_.position && boardState_.cells[cell].clue.isBlank()) {
        Game next = game();
        next.user.revealed[cell] = !next.user.revealed[cell];
        put(next);
    }
}

void GameModel::acceptClues() {
    Game next = game();
    if (next.trust == Trust::unchecked) {
        next.trust = next.origin == Origin::scanned ? Trust::vouched : Trust::settled;
    }
    put(withKnownReply(next));
}

void GameModel::chooseMode(Mode mode) {
    view_.mode = mode;
    view_.modeChosenFor = game().id;
    if (game().origin == Origin::typed && !game().isBlank()) {
        acceptClues();
    } else {
        dismissStep();
    }
}

void GameModel::nextStep() {
    if (boardState_.mode != Mode::hint || view_.modeChosenFor != game().id ||
        game().trust == Trust::unchecked) {
        chooseMode(Mode::hint);
    }
    // A remark hides the step's text, so this press only clears the remark, and the user misses nothing.
    if (remark_.kind != Remark::Kind::none && view_.stage != Stage::none) {
        clearRemarkAndRefresh();
    } else if (boardState_.mistake) {
        put(withMistakeFixed(game(), boardState_.layout, *boardState_.mistake));
    } else if (const std::optional<hints::Step> step = boardState_.step;
               step && boardState_.stage == Stage::why) {
        put(afterStep(game(), *step));
        remark_ = {Remark::Kind::stepTaken, {}, step};
        emit changed();
    } else if (boardState_.position && !boardState_.isFinished()) {
        view_.stage = std::min(Stage::why, Stage{static_cast<int>(view_.stage) + 1});
        clearRemarkAndRefresh();
    }
}

void GameModel::dismissStep() {
    view_.stage = Stage::none;
    clearRemarkAndRefresh();
}

void GameModel::setListsSteps(bool lists) {
    view_.listsSteps = lists;
    refreshBoardState();
}

void GameModel::setLayout(const puzzle::Layout& layout) {
    ++keystrokes_;
    put(withLayout(game(), layout));
}

void GameModel::setWalls(const puzzle::Walls& walls) {
    ++keystrokes_;
    put(withWalls(game(), walls));
}

void GameModel::replyOnDiagonals(bool isSudokuX) {
    if (boardState_.asksAboutDiagonals) {
        put(withReplyOnDiagonals(game(), isSudokuX));
    }
}

/// Reuses the reply to "Is this a Sudoku X?" from an earlier game with the same clues, whether typed, opened
/// or scanned.
Game GameModel::withKnownReply(const Game& game) const {
    const auto hasReply = [&](const Game& other) {
        return other.id != game.id && other.paper.layout == game.layout() && other.clues() == game.clues() &&
               (other.user.declinedDiagonals ||
                (other.user.layout && other.user.layout == puzzle::withDiagonals(game.layout())));
    };
    const auto recent = std::ranges::find_if(games_.recent, hasReply);
    const Game* known = recent == games_.recent.end() ? nullptr : &*recent;
    known = hasReply(games_.board) ? &games_.board : known;
    return known != nullptr && boardStateOf(game, view_).asksAboutDiagonals
               ? withReplyOnDiagonals(game, !known->user.declinedDiagonals)
               : game;
}

void GameModel::remove() {
    const GameId id = game().id;
    clear();
    std::erase_if(games_.recent, [&](const Game& other) { return other.id == id; });
    show(game());
}

void GameModel::clear() {
    begin(puzzle::Layout::classic());
}

void GameModel::begin(const puzzle::Layout& layout) {
    if (!game().isBlank() || game().layout() != layout) {
        put(newGame(Origin::typed, layout));
    }
}

void GameModel::open(const puzzle::Board& clues, const std::optional<notation::Progress>& progress,
                     const puzzle::Layout& layout) {
    const notation::Progress none(layout.side());
    Game opened = newGame(Origin::opened, layout);
    opened.paper.clues = clues;
    opened.trust = Trust::settled;
    opened = withKnownReply(opened);
    opened = withProgress(opened, boardStateOf(opened, view_).layout, progress.value_or(none));
    const auto isSame = [&](Game other) {
        other.id = opened.id;
        other.begun = opened.begun;
        return other == opened ||
               (progress.value_or(none) == none && other.layout() == opened.layout() &&
                other.origin != Origin::scanned && other.trust == Trust::settled && other.clues() == clues);
    };
    const auto recent = std::ranges::find_if(games_.recent, isSame);
    put(isSame(game()) ? game() : (recent == games_.recent.end() ? opened : *recent));
}

void GameModel::openItem(const notation::TextItem& item) {
    const puzzle::Layout layout = item.layout.value_or(puzzle::Layout());
    if (!item.isUncertain) {
        open(item.board.value(), item.progress, layout);
        return;
    }
    Game scanned = newGame(Origin::scanned, layout);
    scanned.paper.clues = item.board.value();
    put(withProgress(scanned, layout, item.progress.value_or(notation::Progress(layout.side()))));
}

void GameModel::put(const Game& game) {
    view_.stage = Stage::none;
    if (game == games_.board) {
        clearRemarkAndRefresh();
        return;
    }
    undoStack_.push_back(games_.board);
    if (undoStack_.size() > kMostUndoSteps) {
        undoStack_.pop_front();
    }
    redoStack_.clear();
    show(games_.find(game.id) == nullptr ? withKnownReply(game) : game);
}

void GameModel::keepCopy(Game game) {
    game.id = newId();
    games_.recent.insert(games_.recent.begin(), std::move(game));
    save();
}

void GameModel::refresh(const Game& game) {
    if (game != games_.board) {
        // A digit written on the paper may change the next step, and the user has not asked to see the new
        // one.
        const BoardState next = boardStateOf(game, view_);
        view_.stage = next.position == boardState_.position && next.mistake == boardState_.mistake
                          ? view_.stage
                          : Stage::none;
        show(game);
    }
}

void GameModel::undo() {
    moveInHistory(undoStack_, redoStack_);
}

void GameModel::redo() {
    moveInHistory(redoStack_, undoStack_);
}

void GameModel::moveInHistory(std::deque<Game>& from, std::deque<Game>& to) {
    if (!from.empty()) {
        Game next = from.back();
        // Undo keeps the latest scan of the paper, unless the scan depended on the change being undone.
        if (next.id == game().id && next.origin == game().origin && next.trust == game().trust &&
            next.user.clues == game().user.clues && next.user.layout == game().user.layout) {
            next.paper = game().paper;
        }
        from.pop_back();
        to.push_back(games_.board);
        view_.stage = Stage::none;
        show(next);
    }
}

void GameModel::show(const Game& game) {
    games_.show(game);
    save();
    clearRemarkAndRefresh();
}

void GameModel::save() {
    file_.update([games = games_] { return toJson(games); });
}

void GameModel::applyMerge(const QByteArray& ownJson, const QByteArray& mergedJson) {
    const SavedGames base = parsed(ownJson);
    const SavedGames theirs = parsed(mergedJson);
    // For a game that this window did not store, the merge base is its latest state in the undo history.
    std::map<GameId, Game> lastKnown;
    for (const std::deque<Game>* history : {&redoStack_, &undoStack_}) {
        for (const Game& past : *history) {
            lastKnown.insert_or_assign(past.id, past);
        }
    }
    // Merge the other windows' changes into the history, so that undo reverts only this window's.
    for (std::deque<Game>* history : {&undoStack_, &redoStack_}) {
        for (Game& past : *history) {
            const Game* stored = base.find(past.id);
            const Game& before = stored != nullptr ? *stored : lastKnown.at(past.id);
            const Game* now = theirs.find(past.id);
            past = now != nullptr && before != *now ? merge(past, before, *now) : past;
        }
    }
    if (SavedGames all = merge(games_, base, theirs); all != games_) {
        games_ = std::move(all);
        save();
        refreshBoardState();
    }
}

void GameModel::setRules(puzzle::RulesChoice rules) {
    view_.stage = std::exchange(view_.rules, rules) == rules ? view_.stage : Stage::none;
    clearRemarkAndRefresh();
}

void GameModel::clearRemarkAndRefresh() {
    remark_ = {};
    refreshBoardState();
}

void GameModel::refreshBoardState() {
    if (game().isPlayedOnBoard() || (game().trust != Trust::unchecked && !game().paper.entries.isBlank())) {
        view_.lastPlayed = game().id;
    }
    boardState_ = boardStateOf(game(), view_);
    asyncHints_.addHintsTo(boardState_, game(), view_);
    emit changed();
}

} // namespace sudokucam::game

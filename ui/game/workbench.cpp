#include "game/workbench.h"

#include <algorithm>

namespace sudokucam::game {
namespace {

constexpr std::size_t kMostUndoSteps = 1000;

bool isReadable(const QByteArray& json) {
    return savedGamesFromJson(json).has_value();
}

QByteArray merged(const QByteArray& own, const QByteArray& ownBefore, const QByteArray& stored) {
    const auto parsed = [](const QByteArray& json) {
        return savedGamesFromJson(json).value_or(SavedGames());
    };
    return toJson(withOthersWork(parsed(own), parsed(ownBefore), parsed(stored)));
}

} // namespace

Workbench::Workbench(const QString& path, puzzle::RulesChoice rules, Reveal reveal)
    : viewing_{rules, reveal, false, {}}, file_(path, {isReadable, merged}) {
    const auto tellOfAside = [this](const QString& asidePath) {
        remark_ = {Remark::Kind::fileSetAside, asidePath};
        emit changed();
    };
    connect(&file_, &store::StoredFile::errorChanged, this, &Workbench::saveErrorChanged);
    connect(&file_, &store::StoredFile::setAside, this, tellOfAside);
    const store::StoredFile::Contents stored = file_.read();
    games_ = savedGamesFromJson(stored.bytes).value_or(SavedGames());
    lastId_ = static_cast<int>(games_.recent.size());
    reconsider();
    if (!stored.asidePath.isEmpty()) {
        tellOfAside(stored.asidePath);
    }
}

bool Workbench::secureWork() {
    return file_.flush() ||
           (!game().holdsOwnWork() && std::ranges::none_of(games_.recent, &Game::holdsOwnWork));
}

Game Workbench::newGame(Origin origin) {
    Game fresh;
    fresh.id = static_cast<GameId>(++lastId_);
    fresh.begun = QDateTime::currentDateTimeUtc();
    fresh.origin = origin;
    return fresh;
}

void Workbench::setClue(puzzle::Cell cell, puzzle::Digit digit) {
    ++keystrokes_;
    Game next = game();
    if (next.origin == Origin::typed) {
        next.given[cell] = digit;
    } else if (next.clues()[cell] != digit || next.doubtful[cell]) {
        next.corrections[cell] =
            digit != next.given[cell] || next.doubtful[cell] ? std::optional(digit) : std::nullopt;
    }
    if (next.clues() != game().clues()) {
        next.revealed = {};
        next.struck = {};
        next.begun = game().isBlank() ? QDateTime::currentDateTimeUtc() : next.begun;
    }
    put(next);
}

void Workbench::setEntry(puzzle::Cell cell, puzzle::Digit digit) {
    if (acceptsTyping(cell)) {
        Game next = game();
        next.entries[cell] = digit;
        next.erased[cell] = digit.isBlank() && next.written[cell];
        put(next);
    }
}

void Workbench::toggleNote(puzzle::Cell cell, puzzle::Digit digit) {
    if (acceptsTyping(cell)) {
        Game next = game();
        const puzzle::DigitSet before = next.notesIn(cell);
        const puzzle::DigitSet toggled = digit.isBlank() ? before : puzzle::DigitSet(digit);
        const puzzle::DigitSet after = (before | toggled) - (before & toggled);
        next.notes[cell] =
            after.isEmpty() && next.paperNotes[cell].isEmpty() ? std::nullopt : std::optional(after);
        put(next);
    }
}

bool Workbench::acceptsTyping(puzzle::Cell cell) {
    if (!game().clues()[cell].isBlank()) {
        remark_ = {Remark::Kind::cellHoldsClue};
        emit changed();
        return false;
    }
    ++keystrokes_;
    return true;
}

void Workbench::toggleRevealed(puzzle::Cell cell) {
    if (face_.position && face_.cells[cell].clue.isBlank()) {
        Game next = game();
        next.revealed[cell] = !next.revealed[cell];
        put(next);
    }
}

void Workbench::solve() {
    Game next = game();
    if (next.trust == Trust::unchecked) {
        next.trust = next.origin == Origin::scanned ? Trust::vouched : Trust::settled;
    }
    put(next);
}

void Workbench::check() {
    if (face_.position) {
        viewing_.checked = game().attempt();
        reconsider();
        remark_ = {Remark::Kind::checked};
        emit changed();
    }
}

void Workbench::nextStep() {
    if (const std::optional<puzzle::Cell> mistake = face_.mistake;
        mistake && remark_.kind == Remark::Kind::none) {
        setEntry(*mistake, {});
    } else if (const std::optional<hints::Step> step = face_.step;
               step && remark_.kind == Remark::Kind::none) {
        Game next = game();
        next.revealed[step->cells.front()] |= !step->placed().isBlank();
        next.struck = next.struck | step->struck;
        put(next);
    }
    viewing_.showsStep = true;
    reconsider();
}

void Workbench::clear() {
    if (!game().isBlank()) {
        put(newGame(Origin::typed));
    }
}

void Workbench::open(const puzzle::Board& clues) {
    const auto isSame = [&](const Game& other) {
        return other.origin != Origin::scanned && other.trust == Trust::settled && other.clues() == clues;
    };
    const auto recent = std::ranges::find_if(games_.recent, isSame);
    if (isSame(game()) || recent != games_.recent.end()) {
        put(isSame(game()) ? game() : *recent);
        return;
    }
    Game opened = newGame(Origin::opened);
    opened.given = clues;
    opened.trust = Trust::settled;
    put(opened);
}

void Workbench::put(const Game& game) {
    viewing_.showsStep = false;
    if (game == games_.board) {
        reconsider();
        return;
    }
    undone_.push_back(games_.board);
    if (undone_.size() > kMostUndoSteps) {
        undone_.pop_front();
    }
    redone_.clear();
    show(game);
}

void Workbench::refresh(const Game& game) {
    if (game != games_.board) {
        show(game);
    }
}

void Workbench::undo() {
    travel(undone_, redone_);
}

void Workbench::redo() {
    travel(redone_, undone_);
}

void Workbench::travel(std::deque<Game>& from, std::deque<Game>& to) {
    if (!from.empty()) {
        const Game next = from.back();
        from.pop_back();
        to.push_back(games_.board);
        viewing_.showsStep = false;
        show(next);
    }
}

void Workbench::show(const Game& game) {
    if (game.id != games_.board.id || game.clues() != games_.board.clues()) {
        viewing_.checked = {};
    }
    games_.show(game);
    file_.update([games = games_] { return toJson(games); });
    reconsider();
}

void Workbench::setRules(puzzle::RulesChoice rules) {
    viewing_.rules = rules;
    reconsider();
}

void Workbench::setReveal(Reveal reveal) {
    viewing_.reveal = reveal;
    viewing_.showsStep = false;
    reconsider();
}

void Workbench::reconsider() {
    remark_ = {};
    face_ = faceOf(game(), viewing_);
    emit changed();
}

} // namespace sudokucam::game

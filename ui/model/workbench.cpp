#include "model/workbench.h"

#include "model/board_wording.h"
#include "model/locations.h"
#include "model/settings_store.h"

#include <algorithm>

namespace sudokucam::model {
namespace {

constexpr std::size_t kMostUndoSteps = 1000;

} // namespace

Workbench::Workbench(SettingsStore& settings, const QString& path) : settings_(settings), file_(path) {
    connect(&file_, &StoredFile::writeFailed, this, [this](const QString& error) {
        emit announced({Tone::warning, tr("The board will not be remembered"), error});
    });
    const std::optional<QByteArray> json = file_.read();
    const std::optional<Shelf> stored = json ? shelfFromJson(*json) : std::nullopt;
    shelf_ = stored.value_or(Shelf());
    lastSerial_ = static_cast<int>(shelf_.recent.size());
    reconsider();
    if (json && !stored) {
        remark_ = {Tone::warning, tr("The saved board could not be read"),
                   tr("It is damaged, or from a later version. It is kept as %1.")
                       .arg(displayPath(file_.setAside()))};
    }
}

Worksheet Workbench::newSheet(Origin origin) {
    Worksheet fresh;
    fresh.serial = static_cast<Serial>(++lastSerial_);
    fresh.begun = QDateTime::currentDateTimeUtc();
    fresh.origin = origin;
    return fresh;
}

void Workbench::setClue(puzzle::Cell cell, puzzle::Digit digit) {
    ++keystrokes_;
    Worksheet next = sheet();
    if (next.origin == Origin::typed) {
        next.given[cell] = digit;
    } else if (next.clues()[cell] != digit || next.doubtful[cell]) {
        next.corrections[cell] =
            digit != next.given[cell] || next.doubtful[cell] ? std::optional(digit) : std::nullopt;
    }
    if (next.clues() != sheet().clues()) {
        next.revealed = {};
        next.struck = {};
        next.begun = sheet().isBlank() ? QDateTime::currentDateTimeUtc() : next.begun;
    }
    put(next);
}

void Workbench::setEntry(puzzle::Cell cell, puzzle::Digit digit) {
    Worksheet next = sheet();
    if (!next.clues()[cell].isBlank()) {
        remark_ = {Tone::neutral, tr("That cell holds a clue"), tr("To correct it, choose Clues.")};
        emit changed();
        return;
    }
    ++keystrokes_;
    next.entries[cell] = digit;
    put(next);
}

void Workbench::toggleRevealed(puzzle::Cell cell) {
    if (face_.position && face_.cells[cell].clue.isBlank()) {
        Worksheet next = sheet();
        next.revealed[cell] = !next.revealed[cell];
        put(next);
    }
}

void Workbench::solve() {
    Worksheet next = sheet();
    if (next.standing == Standing::unchecked) {
        next.standing = next.origin == Origin::scanned ? Standing::vouched : Standing::settled;
    }
    put(next);
}

void Workbench::check() {
    if (face_.position) {
        checked_ = sheet().entries;
        reconsider();
        remark_ = describeCheck(face_);
        emit changed();
    }
}

void Workbench::nextStep() {
    if (const std::optional<puzzle::Step> step = face_.step; step && !remark_) {
        Worksheet next = sheet();
        next.revealed[step->cells.front()] |= !step->placed().isBlank();
        next.struck = next.struck | step->struck;
        put(next);
    }
    showsStep_ = true;
    reconsider();
}

void Workbench::clear() {
    if (!sheet().isBlank()) {
        put(newSheet(Origin::typed));
    }
}

void Workbench::open(const puzzle::Board& clues) {
    const auto isSame = [&](const Worksheet& other) {
        return other.origin != Origin::scanned && other.standing == Standing::settled &&
               other.clues() == clues;
    };
    const auto recent = std::ranges::find_if(shelf_.recent, isSame);
    if (isSame(sheet()) || recent != shelf_.recent.end()) {
        put(isSame(sheet()) ? sheet() : *recent);
        return;
    }
    Worksheet opened = newSheet(Origin::opened);
    opened.given = clues;
    opened.standing = Standing::settled;
    put(opened);
}

void Workbench::put(const Worksheet& sheet) {
    showsStep_ = false;
    if (sheet == shelf_.board) {
        reconsider();
        return;
    }
    undone_.push_back(shelf_.board);
    if (undone_.size() > kMostUndoSteps) {
        undone_.pop_front();
    }
    redone_.clear();
    show(sheet);
}

void Workbench::refresh(const Worksheet& sheet) {
    if (sheet != shelf_.board) {
        show(sheet);
    }
}

void Workbench::undo() {
    travel(undone_, redone_);
}

void Workbench::redo() {
    travel(redone_, undone_);
}

void Workbench::travel(std::deque<Worksheet>& from, std::deque<Worksheet>& to) {
    if (!from.empty()) {
        const Worksheet next = from.back();
        from.pop_back();
        to.push_back(shelf_.board);
        showsStep_ = false;
        show(next);
    }
}

void Workbench::show(const Worksheet& sheet) {
    if (sheet.serial != shelf_.board.serial || sheet.clues() != shelf_.board.clues()) {
        checked_ = {};
    }
    const Shelf before = shelf_;
    shelf_.show(sheet);
    file_.update([before, after = shelf_](const QByteArray& stored) {
        return toJson(withOthersWork(after, before, shelfFromJson(stored).value_or(Shelf())));
    });
    reconsider();
}

Reveal Workbench::reveal() const {
    return settings_.current().reveal;
}

void Workbench::setReveal(Reveal reveal) {
    settings_.set(&Settings::reveal, reveal);
    showsStep_ = false;
    reconsider();
}

void Workbench::reconsider() {
    remark_.reset();
    face_ = faceOf(sheet(), {settings_.current().recognition.rules, reveal(), showsStep_, checked_});
    emit changed();
}

Message Workbench::message() const {
    return remark_ ? *remark_ : describeBoard(sheet(), face_, reveal());
}

} // namespace sudokucam::model

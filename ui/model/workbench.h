#pragma once

#include "model/board_face.h"
#include "model/message.h"
#include "model/shelf.h"
#include "model/stored_file.h"

#include <deque>

namespace sudokucam::model {

class SettingsStore;

/// The board: its worksheet, the recent ones, and every command on them. All that changes a worksheet can be
/// undone, and is saved at once.
class Workbench : public QObject {
    Q_OBJECT

public:
    /// Reads the file, so make it before there is a window to keep waiting.
    Workbench(SettingsStore& settings, const QString& path);

    void setClue(puzzle::Cell cell, puzzle::Digit digit);
    void setEntry(puzzle::Cell cell, puzzle::Digit digit);
    /// Shows the cell's answer, or hides it again.
    void toggleRevealed(puzzle::Cell cell);
    void solve();
    void check();
    /// Takes the step on show, if any, and shows the next.
    void nextStep();
    void clear();
    /// A recent worksheet with these clues comes back, with its work.
    void open(const puzzle::Board& clues);
    /// Puts a changed, a recent or a new worksheet on the board.
    void put(const Worksheet& sheet);
    /// Takes in a later look at the same paper, which is not a step to undo.
    void refresh(const Worksheet& sheet);
    void undo();
    void redo();
    void setReveal(Reveal reveal);
    /// After a change of the rules in the settings.
    void reconsider();

    [[nodiscard]] Worksheet newSheet(Origin origin);
    [[nodiscard]] const Shelf& shelf() const { return shelf_; }
    [[nodiscard]] const Worksheet& sheet() const { return shelf_.board; }
    [[nodiscard]] const BoardFace& face() const { return face_; }
    [[nodiscard]] Message message() const;
    [[nodiscard]] Reveal reveal() const;
    /// How many digits have been typed or erased so far.
    [[nodiscard]] std::int64_t keystrokes() const { return keystrokes_; }
    [[nodiscard]] bool canUndo() const { return !undone_.empty(); }
    [[nodiscard]] bool canRedo() const { return !redone_.empty(); }

signals:
    void changed();
    void announced(const sudokucam::model::Message& message);

private:
    void show(const Worksheet& sheet);
    void travel(std::deque<Worksheet>& from, std::deque<Worksheet>& to);

    SettingsStore& settings_;
    Shelf shelf_;
    int lastSerial_ = 0;
    std::int64_t keystrokes_ = 0;
    std::deque<Worksheet> undone_; ///< What Undo goes back to, the latest last.
    std::deque<Worksheet> redone_;
    bool showsStep_ = false;
    puzzle::Board checked_;
    std::optional<Message> remark_; ///< In place of the usual message, until the next change.
    BoardFace face_;
    StoredFile file_;
};

} // namespace sudokucam::model

#pragma once

#include "game/async_hints.h"
#include "game/saved_games.h"
#include "notation/text_item.h"
#include "store/stored_file.h"

#include <deque>

namespace sudokucam::game {

/// A notice that replaces the board's usual message until the next change.
struct Remark {
    enum class Kind { none, cellHoldsClue, stepTaken, fileSetAside };

    Kind kind = Kind::none;
    QString path{}; ///< Where the unreadable file was moved to.
    std::optional<hints::Step> step{};
};

/// Owns the game on the board and the recent games, and runs every command on them. Every change to a game
/// can be undone, and is saved at once.
class GameModel : public QObject {
    Q_OBJECT

public:
    /// Blocks while it reads the file, so construct it before any window is shown.
    GameModel(const QString& path, puzzle::RulesChoice rules, Mode mode);

    void setClue(puzzle::Cell cell, puzzle::Digit digit);
    /// Answers the scanner's question about the cell. The digit is stored as a correction even if it equals
    /// the scanner's reading.
    void confirmClue(puzzle::Cell cell, puzzle::Digit digit);
    void setEntry(puzzle::Cell cell, puzzle::Digit digit);
    /// A blank digit erases all the cell's notes.
    void toggleNote(puzzle::Cell cell, puzzle::Digit digit);
    void fillInNotes();
    void eraseNotes();
    void setNotesAreComplete(bool areComplete);
    /// Shows the cell's answer, or hides it again.
    void toggleRevealed(puzzle::Cell cell);
    /// Accepts the current clues, even those of a scan that the scanner is unsure of.
    void acceptClues();
    /// Sets the mode for this puzzle, and for later ones that are not in play. For a typed puzzle, it also
    /// accepts the clues.
    void chooseMode(Mode mode);
    /// Switches to Mode::hint and shows more of the next step, or applies the step once all of it is shown. A
    /// mistake is shown before any step, and the next call fixes it.
    void nextStep();
    /// Hides the step, and cancels any search for it.
    void dismissStep();
    /// Whether to compute BoardState::walkthrough.
    void setListsSteps(bool lists);
    /// Applies the user's edits to walls, cages and sums.
    void setLayout(const puzzle::Layout& layout);
    void setWalls(const puzzle::Walls& walls);
    /// Answers the question of BoardState::asksAboutDiagonals.
    void replyOnDiagonals(bool isSudokuX);
    void clear();
    /// Clears the board, and keeps no copy among the recent games.
    void remove();
    /// Starts an empty board with this layout.
    void begin(const puzzle::Layout& layout);
    /// If there is no `progress`, a recent game with these clues is restored with the user's work.
    void open(const puzzle::Board& clues, const std::optional<notation::Progress>& progress = {},
              const puzzle::Layout& layout = {});
    /// The item must have a board. Uncertain clues wait for the user to check them.
    void openItem(const notation::TextItem& item);
    /// Puts a changed, a recent or a new game on the board.
    void put(const Game& game);
    /// Applies a later scan of the same paper, without adding an undo step.
    void refresh(const Game& game);
    /// Adds the game to the recent ones, under a new id.
    void keepCopy(Game game);
    void undo();
    void redo();
    void setRules(puzzle::RulesChoice rules);
    /// Merges what other windows have saved. Every change does this too.
    void catchUp() { file_.catchUp(); }

    /// Blocks until the games are written, so use it only to quit. False if the user's work would be lost.
    [[nodiscard]] bool flushBeforeQuit();

    [[nodiscard]] static Game newGame(Origin origin, const puzzle::Layout& layout = {});
    [[nodiscard]] const SavedGames& games() const { return games_; }
    [[nodiscard]] const Game& game() const { return games_.board; }
    [[nodiscard]] const BoardState& boardState() const { return boardState_; }
    [[nodiscard]] const Remark& remark() const { return remark_; }
    /// The mode last chosen. BoardState::mode is the one in effect.
    [[nodiscard]] Mode chosenMode() const { return view_.mode; }
    /// How many digits have been typed or erased so far.
    [[nodiscard]] std::int64_t keystrokes() const { return keystrokes_; }
    /// Empty unless the latest change could not be written.
    [[nodiscard]] const QString& saveError() const { return file_.error(); }
    /// Whether a hint, the walkthrough or the difficulty is still being computed.
    [[nodiscard]] bool isComputingHints() const { return asyncHints_.isBusy(); }
    [[nodiscard]] bool canUndo() const { return !undoStack_.empty(); }
    [[nodiscard]] bool canRedo() const { return !redoStack_.empty(); }

signals:
    void changed();
    void saveErrorChanged();

private:
    /// False for a cell with a clue, and then sets a remark that says so.
    bool acceptsTyping(puzzle::Cell cell);
    void clearRemarkAndRefresh();
    void refreshBoardState();
    void show(const Game& game);
    void save();
    void applyMerge(const QByteArray& ownJson, const QByteArray& mergedJson);
    [[nodiscard]] Game withKnownReply(const Game& game) const;
    void moveInHistory(std::deque<Game>& from, std::deque<Game>& to);

    SavedGames games_;
    std::int64_t keystrokes_ = 0;
    std::deque<Game> undoStack_; ///< Earlier states, the latest last.
    std::deque<Game> redoStack_;
    ViewContext view_;
    Remark remark_;
    BoardState boardState_;
    AsyncHints asyncHints_{[this] { refreshBoardState(); }};
    store::StoredFile file_;
};

} // namespace sudokucam::game

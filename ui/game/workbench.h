#pragma once

#include "game/coach.h"
#include "game/saved_games.h"
#include "notation/text_item.h"
#include "store/stored_file.h"

#include <deque>

namespace sudokucam::game {

/// What there is to say in place of the board's usual message, until the next change.
struct Remark {
    enum class Kind { none, cellHoldsClue, stepTaken, fileSetAside };

    Kind kind = Kind::none;
    QString path{}; ///< Where the file that could not be read is now.
    std::optional<hints::Step> step{};
};

/// The one owner of the games: the board's, the recent ones, and every command on them. All that changes a
/// game can be undone, and is saved at once.
class Workbench : public QObject {
    Q_OBJECT

public:
    /// Reads the file, so make it before there is a window to keep waiting.
    Workbench(const QString& path, puzzle::RulesChoice rules, Mode mode);

    void setClue(puzzle::Cell cell, puzzle::Digit digit);
    /// Replies to a question about the cell. It overrules the scanner even if that has read the same.
    void confirmClue(puzzle::Cell cell, puzzle::Digit digit);
    void setEntry(puzzle::Cell cell, puzzle::Digit digit);
    /// A blank digit erases all the cell's notes.
    void toggleNote(puzzle::Cell cell, puzzle::Digit digit);
    void fillInNotes();
    void eraseNotes();
    void setNotesAreComplete(bool areComplete);
    /// Shows the cell's answer, or hides it again.
    void toggleRevealed(puzzle::Cell cell);
    /// Takes the clues as they stand, even those of a scan that the scanner is unsure of.
    void acceptClues();
    /// For the puzzle on the board, and for later ones that are not in play. It ends the typing of a puzzle.
    void chooseMode(Mode mode);
    /// Turns to Mode::hint, and shows more of the next step, or takes it once all is on show. A mistake comes
    /// first, and its step is to undo it.
    void nextStep();
    /// Puts the step away, and ends any search for it.
    void dismissStep();
    /// Whether the face is to have the whole walkthrough.
    void setListsSteps(bool lists);
    /// Takes walls, cages and sums as the user has edited them.
    void setLayout(const puzzle::Layout& layout);
    void setWalls(const puzzle::Walls& walls);
    /// Answers the question of BoardFace::asksAboutDiagonals.
    void replyOnDiagonals(bool isSudokuX);
    void clear();
    /// Clears the board, and keeps no copy among the recent games.
    void remove();
    /// An empty board of that kind.
    void begin(const puzzle::Layout& layout);
    /// Where there is no progress, a recent game with these clues comes back with its work.
    void open(const puzzle::Board& clues, const std::optional<notation::Progress>& progress = {},
              const puzzle::Layout& layout = {});
    /// The item has a board. Clues that are uncertain wait for the user to check them.
    void openItem(const notation::TextItem& item);
    /// Puts a changed, a recent or a new game on the board.
    void put(const Game& game);
    /// Takes in a later look at the same paper, which is not a step to undo.
    void refresh(const Game& game);
    /// Puts it among the recent puzzles, as a game of its own.
    void keepCopy(Game game);
    void undo();
    void redo();
    void setRules(puzzle::RulesChoice rules);
    /// Takes in what other windows have stored since. Every change does that too.
    void catchUp() { file_.catchUp(); }

    /// Waits for the disk, so it is for quitting. False if the user's own work would be lost.
    [[nodiscard]] bool secureWork();

    [[nodiscard]] static Game newGame(Origin origin, const puzzle::Layout& layout = {});
    [[nodiscard]] const SavedGames& games() const { return games_; }
    [[nodiscard]] const Game& game() const { return games_.board; }
    [[nodiscard]] const BoardFace& face() const { return face_; }
    [[nodiscard]] const Remark& remark() const { return remark_; }
    /// The last one chosen. The face has the one in force.
    [[nodiscard]] Mode chosenMode() const { return viewing_.mode; }
    /// How many digits have been typed or erased so far.
    [[nodiscard]] std::int64_t keystrokes() const { return keystrokes_; }
    /// Empty unless the latest change could not be written.
    [[nodiscard]] const QString& saveError() const { return file_.error(); }
    /// Whether more is about to be added to the face.
    [[nodiscard]] bool isThinking() const { return coach_.isBusy(); }
    [[nodiscard]] bool canUndo() const { return !undone_.empty(); }
    [[nodiscard]] bool canRedo() const { return !redone_.empty(); }

signals:
    void changed();
    void saveErrorChanged();

private:
    /// If not, it remarks on why.
    bool acceptsTyping(puzzle::Cell cell);
    /// Ends the remark too.
    void reconsider();
    void refreshFace();
    void show(const Game& game);
    void save();
    void adopt(const QByteArray& ownJson, const QByteArray& mergedJson);
    [[nodiscard]] Game withKnownReply(const Game& game) const;
    void travel(std::deque<Game>& from, std::deque<Game>& to);

    SavedGames games_;
    std::int64_t keystrokes_ = 0;
    std::deque<Game> undone_; ///< What Undo goes back to, the latest last.
    std::deque<Game> redone_;
    Viewing viewing_;
    Remark remark_;
    BoardFace face_;
    Coach coach_{[this] { refreshFace(); }};
    store::StoredFile file_;
};

} // namespace sudokucam::game

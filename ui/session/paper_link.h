#pragma once

#include "game/game_model.h"
#include "overlay/annotations.h"
#include "pipeline/scanned_frame.h"

namespace sudokucam::session {

/// Links scanned puzzles to games. Readings go to the board, and the user's edits there go back to the
/// scanner and the overlay.
class PaperLink {
public:
    explicit PaperLink(game::GameModel& gameModel) : gameModel_(gameModel) {}

    /// Updates the board from one frame. `isHeld` is true for a still picture or a paused video. Returns
    /// whether a game with the user's own work was displaced from the board.
    bool observe(const scan::Result& result, bool isHeld);
    /// Puts the puzzle on the board, however poorly it was read. Returns whether the user's work was
    /// displaced.
    bool putOnBoard(const scan::Puzzle& found);
    /// Call when the source changes or renumbers its puzzles.
    void forgetIds();

    [[nodiscard]] std::map<scan::PuzzleId, scan::Edits> edits() const;
    /// Whether the main puzzle is the board's.
    [[nodiscard]] bool isOnBoard(const scan::Result& result) const;
    /// Whether any of the puzzles has been played on the board, now or earlier.
    [[nodiscard]] bool isAnyPlayed(const scan::Result& result) const;
    /// Empty unless the main puzzle is the one on the board.
    [[nodiscard]] std::optional<overlay::Annotations> annotations(const scan::Result& result) const;

private:
    [[nodiscard]] const game::Game* gameFor(const scan::Puzzle& found) const;

    game::GameModel& gameModel_;
    std::map<scan::PuzzleId, game::GameId> links_;
    std::optional<scan::PuzzleId> inView_;
    int framesInView_ = 0;
    int framesAway_ = 0;
    std::int64_t keystrokes_ = 0;
    int framesToWait_ = 0;
    /// The last game that a scan put on the board. While its page stays in view, the user may switch to
    /// another game without being switched back.
    std::optional<game::GameId> lastPutOnBoard_;
};

} // namespace sudokucam::session

#pragma once

#include "game/workbench.h"
#include "overlay/guidance.h"
#include "pipeline/scanned_frame.h"

namespace sudokucam::session {

/// Ties the puzzles on the paper to games: what is read goes to the board, and what the user does there
/// goes back to the scanner and the overlay.
class PaperLink {
public:
    explicit PaperLink(game::Workbench& workbench) : workbench_(workbench) {}

    /// `isHeld` if no other frame is about to follow. Returns whether the user's own work left the board.
    bool observe(const scan::Result& result, bool isHeld);
    /// However poorly it was read. Returns as observe does.
    bool putOnBoard(const scan::Puzzle& found);
    /// Ids mean nothing in another source.
    void forgetIds();

    [[nodiscard]] std::map<scan::PuzzleId, scan::Edits> edits() const;
    /// Whether the main puzzle is the board's.
    [[nodiscard]] bool isOnBoard(const scan::Result& result) const;
    /// Whether any of the puzzles has been played on the board, now or earlier.
    [[nodiscard]] bool isAnyPlayed(const scan::Result& result) const;
    /// Nothing unless the main puzzle is the board's.
    [[nodiscard]] std::optional<overlay::Guidance> guidance(const scan::Result& result) const;

private:
    [[nodiscard]] const game::Game* gameFor(const scan::Puzzle& found) const;

    game::Workbench& workbench_;
    std::map<scan::PuzzleId, game::GameId> links_;
    std::optional<scan::PuzzleId> inView_;
    int framesInView_ = 0;
    int framesAway_ = 0;
    std::int64_t keystrokes_ = 0;
    int framesToWait_ = 0;
    /// The last that the paper put on the board. While it stays in view the user may turn to another.
    std::optional<game::GameId> offered_;
};

} // namespace sudokucam::session

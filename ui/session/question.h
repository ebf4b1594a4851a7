#pragma once

#include "game/game.h"
#include "pipeline/scanned_frame.h"

namespace sudokucam::session {

/// A doubtful cell of a frame's main puzzle, which the user can settle.
struct Question {
    pipeline::ScannedFramePtr scanned;
    puzzle::Cell cell;
    int number = 1; ///< Position among `count` consecutive questions, from 1.
    int count = 1;
    /// What the cell was read as. Set only in a review, where the user may simply confirm it.
    std::optional<puzzle::Digit> reading{};

    bool operator==(const Question&) const = default;
};

/// The cells to ask the user about, with the frame that shows them. Keeping the frame holds a question steady
/// in a video, and while the user puts the page down to press a key.
class QuestionQueue {
public:
    /// `isHeld` is true for a still picture or a paused video. Returns whether a review has just ended with
    /// the puzzle still unsolved.
    bool observe(const pipeline::ScannedFramePtr& scanned, bool isHeld, const game::Game& game);
    /// Starts a review of the main puzzle's doubtful cells or, if there are none, of a few of the least sure.
    void review(const pipeline::ScannedFramePtr& scanned, const game::Game& game);
    /// Stops asking about this game until the user starts a review.
    void dismiss(const game::Game& game);

    /// The first queued cell that the user has not yet settled.
    [[nodiscard]] std::optional<Question> questionFor(const game::Game& game) const;
    [[nodiscard]] bool isReviewing() const { return isReviewing_; }

private:
    pipeline::ScannedFramePtr kept_;
    std::vector<puzzle::Cell> cells_;
    bool isReviewing_ = false;
    std::optional<game::GameId> dismissed_;
    std::vector<puzzle::Cell> latest_; ///< The scanner's own questions in the last frame.
    int framesUnchanged_ = 0;
};

} // namespace sudokucam::session

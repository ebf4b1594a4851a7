#pragma once

#include "game/game.h"
#include "pipeline/scanned_frame.h"

namespace sudokucam::session {

/// A doubtful cell of a frame's main puzzle, which the user can settle.
struct Question {
    pipeline::ScannedFramePtr scanned;
    puzzle::Cell cell;
    int number = 1; ///< Among `count` that are asked in a row.
    int count = 1;
    /// What the cell was read as, if the user has asked to check it and may just agree.
    std::optional<puzzle::Digit> reading{};

    bool operator==(const Question&) const = default;
};

/// Keeps a question still in a video, and while the page is put down to press a key.
class QuestionKeeper {
public:
    /// `isHeld` if no other frame is about to follow. Returns whether a review has ended without an answer.
    bool observe(const pipeline::ScannedFramePtr& scanned, bool isHeld, const game::Game& game);
    /// Asks about each doubtful cell of the main puzzle, or failing those about a few of the least sure.
    void review(const pipeline::ScannedFramePtr& scanned, const game::Game& game);
    /// Nothing more is asked about this game unless the user wants it.
    void dismiss(const game::Game& game);

    /// The first of the kept cells that the user has not settled.
    [[nodiscard]] std::optional<Question> questionFor(const game::Game& game) const;
    [[nodiscard]] bool isReviewing() const { return isReviewing_; }

private:
    pipeline::ScannedFramePtr kept_;
    std::vector<puzzle::Cell> cells_;
    bool isReviewing_ = false;
    std::optional<game::GameId> dismissed_;
    std::vector<puzzle::Cell> latest_; ///< The scanner's own questions in the last frame.
    int framesAlike_ = 0;
};

} // namespace sudokucam::session

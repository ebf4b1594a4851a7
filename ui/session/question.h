#pragma once

#include "game/game.h"
#include "pipeline/scanned_frame.h"

namespace sudokucam::session {

/// A doubtful cell of a frame's main puzzle, which the user can settle.
struct Question {
    pipeline::ScannedFramePtr scanned;
    puzzle::Cell cell;
    bool operator==(const Question&) const = default;
};

/// Keeps a question still in a video, and while the page is put down to press a key.
class QuestionKeeper {
public:
    /// `isHeld` if no other frame is about to follow.
    void observe(const pipeline::ScannedFramePtr& scanned, bool isHeld);

    /// The first of the kept cells that is still in doubt in the game.
    [[nodiscard]] std::optional<Question> questionFor(const game::Game& game) const;

private:
    pipeline::ScannedFramePtr kept_;
    std::vector<puzzle::Cell> latest_;
    int framesAlike_ = 0;
};

} // namespace sudokucam::session

#pragma once

#include "game/board_face.h"
#include "game/ponderer.h"

namespace sudokucam::game {

/// Computes the next step, the walkthrough and the difficulty in the background.
class Coach {
public:
    /// `onReady` is called when a new result is ready for addHintsTo().
    explicit Coach(const std::function<void()>& onReady);

    /// Adds the cached results to the board state, starts computing the missing ones, and cancels those that
    /// are no longer needed.
    void addHintsTo(BoardFace& face, const Game& game, const ViewContext& view);

    [[nodiscard]] bool isBusy() const {
        return grades_.isBusy() || steps_.isBusy() || walkthroughs_.isBusy();
    }

private:
    Ponderer<hints::Position, hints::Grade> grades_;
    Ponderer<hints::Position, std::optional<hints::Step>> steps_;
    Ponderer<hints::Position, std::vector<hints::Step>> walkthroughs_;
};

} // namespace sudokucam::game

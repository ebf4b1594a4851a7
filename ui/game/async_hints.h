#pragma once

#include "game/async_cache.h"
#include "game/board_state.h"

namespace sudokucam::game {

/// Computes the next step, the walkthrough and the difficulty in the background.
class AsyncHints {
public:
    /// `onReady` is called when a new result is ready for addHintsTo().
    explicit AsyncHints(const std::function<void()>& onReady);

    /// Adds the cached results to the board state, starts computing the missing ones, and cancels those that
    /// are no longer needed.
    void addHintsTo(BoardState& boardState, const Game& game, const ViewContext& view);

    [[nodiscard]] bool isBusy() const {
        return grades_.isBusy() || steps_.isBusy() || walkthroughs_.isBusy();
    }

private:
    AsyncCache<hints::Position, hints::Grade> grades_;
    AsyncCache<hints::Position, std::optional<hints::Step>> steps_;
    AsyncCache<hints::Position, std::vector<hints::Step>> walkthroughs_;
};

} // namespace sudokucam::game

#pragma once

#include "game/board_state.h"

namespace sudokucam::game {

/// What typing a digit changes on the board.
enum class Tool { clues, entries, notes };

/// Switches the tool when the board's state calls for another, and otherwise keeps the user's choice.
class ToolChoice {
public:
    void choose(Tool tool) { tool_ = tool; }
    /// Call it at every change of the board.
    void follow(const Game& game, const BoardState& boardState);
    [[nodiscard]] Tool tool() const { return tool_; }

private:
    Tool tool_ = Tool::clues;
    GameId id_{};
    std::optional<Tool> suited_; ///< The tool that suited the board at the last call of follow().
};

/// Where a change moves the cursor: to the first cell of another board, or to the only cell edited. Nothing
/// if the cursor stays.
std::optional<puzzle::Cell> cursorAfter(const Game& before, const Game& after);

} // namespace sudokucam::game

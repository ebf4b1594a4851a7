#pragma once

#include "game/board_face.h"

namespace sudokucam::game {

/// What a digit does on the board.
enum class Tool { clues, entries, notes };

/// The tool follows when the board comes to need another, and otherwise stays as the user set it.
class ToolChoice {
public:
    void choose(Tool tool) { tool_ = tool; }
    /// Call it at every change of the board.
    void follow(const Game& game, const BoardFace& face);
    [[nodiscard]] Tool tool() const { return tool_; }

private:
    Tool tool_ = Tool::clues;
    GameId id_{};
    std::optional<Tool> suited_; ///< To this game, as it last was.
};

/// Where typing would go on, if a change moves that: the start of another board, or the one cell edited.
std::optional<puzzle::Cell> cursorAfter(const Game& before, const Game& after);

} // namespace sudokucam::game

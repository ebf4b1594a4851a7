#pragma once

#include "model/board_face.h"

namespace sudokucam::model {

/// What a digit or a click on the board does. Under `reveal`, digits are the user's own.
enum class Tool { clues, entries, reveal };

/// The tool follows when the board comes to need another, and otherwise stays as the user set it.
class ToolChoice {
public:
    void choose(Tool tool) { tool_ = tool; }
    /// Call it at every change of the board.
    void follow(const Worksheet& sheet, const BoardFace& face, Reveal reveal);

    [[nodiscard]] Tool tool() const { return tool_; }

private:
    Tool tool_ = Tool::clues;
    Serial serial_{};
    std::optional<Tool> suited_; ///< To this worksheet, as it last was.
    bool hadEntries_ = false;    ///< Erasing the last one must not arm `reveal`.
};

/// Where typing would go on, if a change moves that: the start of another board, or the one cell edited.
std::optional<puzzle::Cell> cursorAfter(const Worksheet& before, const Worksheet& after);

} // namespace sudokucam::model

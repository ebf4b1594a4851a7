#include "game/board_tool.h"

#include <algorithm>
#include <utility>

namespace sudokucam::game {

void ToolChoice::follow(const Game& game, const BoardState& boardState) {
    const bool isAnother = std::exchange(id_, game.id) != game.id;
    const bool isInPlay =
        boardState.mode != Mode::solve || boardState.tally.entries > 0 || !game.user.notes.isBlank();
    const Tool suited =
        boardState.position && game.trust != Trust::unchecked && isInPlay ? Tool::entries : Tool::clues;
    const bool hasChanged = std::exchange(suited_, suited) != suited;
    // A user who is writing entries or notes keeps that tool, as long as the puzzle stays playable.
    if (isAnother ||
        (hasChanged && (tool_ == Tool::clues || !boardState.position || game.trust == Trust::unchecked))) {
        tool_ = suited;
    }
}

std::optional<puzzle::Cell> cursorAfter(const Game& before, const Game& after) {
    if (after.id != before.id || after.side() != before.side()) {
        return puzzle::Cell();
    }
    const auto wasEdited = [&](puzzle::Cell cell) {
        return after.user.entries[cell] != before.user.entries[cell] ||
               after.user.erased[cell] != before.user.erased[cell] ||
               after.user.notes[cell] != before.user.notes[cell] ||
               after.user.clues[cell] != before.user.clues[cell];
    };
    if (std::ranges::count_if(after.paper.clues.cells(), wasEdited) != 1) {
        return std::nullopt;
    }
    return *std::ranges::find_if(after.paper.clues.cells(), wasEdited);
}

} // namespace sudokucam::game

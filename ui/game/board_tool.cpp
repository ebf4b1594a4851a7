#include "game/board_tool.h"

#include <algorithm>
#include <utility>

namespace sudokucam::game {

void ToolChoice::follow(const Game& game, const BoardFace& face, Reveal reveal) {
    const bool isAnother = std::exchange(id_, game.id) != game.id;
    if (isAnother) {
        suited_.reset();
    }
    wasRevealChosen_ = wasRevealChosen_ || std::exchange(reveal_, reveal).value_or(reveal) != reveal;
    const bool isHiding = reveal != Reveal::everything;
    const bool hasEntries = !game.entries.isBlank() || !game.notes.isBlank() || !game.written.isBlank();
    Tool suited = suited_.value_or(Tool::clues);
    const bool wasPlaying = tool_ == Tool::entries && hadEntries_ && !isAnother;
    if ((!isHiding && !hasEntries && !wasPlaying) || game.trust == Trust::unchecked) {
        suited = Tool::clues;
    } else if (face.position) {
        // Someone who enters digits clicks to select, and must not be told the answer for it.
        suited =
            reveal == Reveal::clickedCells && wasRevealChosen_ && !hasEntries ? Tool::reveal : Tool::entries;
    }

    const bool isErasing = suited == Tool::reveal && hadEntries_;
    const bool isNoting = tool_ == Tool::notes && !isAnother && game.trust != Trust::unchecked;
    hadEntries_ = hasEntries || (hadEntries_ && tool_ == Tool::entries);
    if ((std::exchange(suited_, suited) != suited && !isErasing && !isNoting) ||
        (tool_ == Tool::reveal && !isHiding)) {
        tool_ = suited;
    }
}

std::optional<puzzle::Cell> cursorAfter(const Game& before, const Game& after) {
    if (after.id != before.id || after.given.side() != before.given.side()) {
        return puzzle::Cell();
    }
    const auto wasEdited = [&](puzzle::Cell cell) {
        return after.entries[cell] != before.entries[cell] || after.erased[cell] != before.erased[cell] ||
               after.notes[cell] != before.notes[cell] ||
               after.corrections[cell] != before.corrections[cell] ||
               (after.origin == Origin::typed && after.given[cell] != before.given[cell]);
    };
    if (std::ranges::count_if(after.given.cells(), wasEdited) != 1) {
        return std::nullopt;
    }
    return *std::ranges::find_if(after.given.cells(), wasEdited);
}

} // namespace sudokucam::game

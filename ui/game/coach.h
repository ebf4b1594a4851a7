#pragma once

#include "game/board_face.h"
#include "game/ponderer.h"

namespace sudokucam::game {

/// Finds the steps and the grade that the board is to show, without keeping the GUI thread waiting.
class Coach {
public:
    /// `answered` is called when there is more to add.
    explicit Coach(const std::function<void()>& answered);

    /// Adds what is known to the face, and sets to work on the rest. Whatever is no longer wanted is
    /// cancelled.
    void advise(BoardFace& face, const Game& game, const Viewing& viewing);

    [[nodiscard]] bool isBusy() const {
        return grades_.isBusy() || steps_.isBusy() || walkthroughs_.isBusy();
    }

private:
    Ponderer<hints::Position, hints::Grade> grades_;
    Ponderer<hints::Position, std::optional<hints::Step>> steps_;
    Ponderer<hints::Position, std::vector<hints::Step>> walkthroughs_;
};

} // namespace sudokucam::game

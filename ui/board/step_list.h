#pragma once

#include "board/step_browser.h"
#include "game/game_model.h"

namespace sudokucam::board {

/// Lists every step from the player's position to the solution, and updates as the board changes.
class StepList : public StepBrowser {
    Q_OBJECT

public:
    StepList(game::GameModel& gameModel, QWidget* window);

private:
    void refresh();
    void showRow(int row) override;

    game::GameModel& gameModel_;
    game::GameId game_;
    std::shared_ptr<const std::vector<hints::Step>> steps_;
};

} // namespace sudokucam::board

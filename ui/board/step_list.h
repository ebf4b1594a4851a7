#pragma once

#include "board/step_browser.h"
#include "game/workbench.h"

namespace sudokucam::board {

/// Every step from the player's position to the end. It follows the board.
class StepList : public StepBrowser {
    Q_OBJECT

public:
    StepList(game::Workbench& workbench, QWidget* window);

private:
    void refresh();
    void showRow(int row) override;

    game::Workbench& workbench_;
    game::GameId game_;
    std::shared_ptr<const std::vector<hints::Step>> steps_;
};

} // namespace sudokucam::board

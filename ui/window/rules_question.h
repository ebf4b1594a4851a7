#pragma once

#include <QToolBar>

namespace sudokucam::game {
class GameModel;
}

namespace sudokucam::window {

/// Asks whether the board's puzzle is a Sudoku X. Y and N answer from any widget, so it does not take the
/// focus.
class RulesQuestion : public QToolBar {
    Q_OBJECT

public:
    RulesQuestion(game::GameModel& gameModel, QWidget* window);

    void refresh();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    game::GameModel& gameModel_;
};

} // namespace sudokucam::window

#pragma once

#include <QMenu>

class QDialog;

namespace sudokucam::game {
class GameModel;
struct BoardState;
} // namespace sudokucam::game

namespace sudokucam::menus {

class HelpMenu : public QMenu {
    Q_OBJECT

public:
    HelpMenu(const game::GameModel& gameModel, QString snapshotFolder, QWidget* window);

private:
    void showHowToUse();
    /// Opens the help at the current hint's technique, if the hint has named one.
    void showTechniques(const game::BoardState& boardState);
    void showAbout();
    [[nodiscard]] QString howToUseHtml() const;

    QString snapshotFolder_;
    QDialog* howToUse_ = nullptr; ///< Created on first use.
};

} // namespace sudokucam::menus

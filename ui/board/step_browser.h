#pragma once

#include "game/board_state.h"

#include <QDialog>

class QListWidget;
class QPlainTextEdit;

namespace sudokucam::board {

class BoardView;

/// A dialog with a list, a preview board and an explanation side by side. It changes no game.
class StepBrowser : public QDialog {
    Q_OBJECT

public:
    StepBrowser(const QString& title, QWidget* window);

protected:
    /// Replaces the list and selects its first row.
    void setRows(const QStringList& rows);
    void chooseRow(int row);
    void display(const game::BoardState& boardState, const QString& text);

private:
    virtual void showRow(int row) = 0;

    QListWidget* rows_;
    BoardView* view_;
    QPlainTextEdit* text_;
};

} // namespace sudokucam::board

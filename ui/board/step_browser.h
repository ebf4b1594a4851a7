#pragma once

#include "game/board_face.h"

#include <QDialog>

class QListWidget;
class QPlainTextEdit;

namespace sudokucam::board {

class BoardView;

/// A list, a board of its own and some words, side by side. It changes no game.
class StepBrowser : public QDialog {
    Q_OBJECT

public:
    StepBrowser(const QString& title, QWidget* window);

protected:
    /// The first is chosen.
    void setRows(const QStringList& rows);
    void chooseRow(int row);
    void display(const game::BoardFace& face, const QString& text);

private:
    virtual void showRow(int row) = 0;

    QListWidget* rows_;
    BoardView* view_;
    QPlainTextEdit* text_;
};

} // namespace sudokucam::board

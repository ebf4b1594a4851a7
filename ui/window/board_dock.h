#pragma once

#include "puzzle/cell.h"

#include <QDockWidget>

class QMainWindow;

namespace sudokucam::session {
class Session;
}

namespace sudokucam::board {
class BoardMenu;
class BoardPanel;
} // namespace sudokucam::board

namespace sudokucam::window {

/// The board beside the video. It is hidden until needed, and is as wide as its puzzle needs or as the user
/// has dragged it. It fills the window while there is neither a picture nor an error to report.
class BoardDock : public QDockWidget {
    Q_OBJECT

public:
    /// `video` is the window's central widget.
    BoardDock(session::Session& session, board::BoardMenu& menu, QMainWindow& window, QWidget& video);

    /// Restores the window's saved layout. Without one, the board is shown and hidden automatically.
    void restoreLayout(const QByteArray& saved);
    /// Shows the video again and returns the window's layout. Empty while the board's visibility is still
    /// automatic.
    [[nodiscard]] QByteArray saveLayout();

    /// Shows and focuses the board, and stops hiding it automatically.
    void showAndFocus();
    /// Selects a cell that was clicked in the video. An unread or doubtful cell also brings up the board.
    void selectClickedCell(puzzle::Cell cell);
    void edit(puzzle::Cell cell);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void refresh();
    void setAlone(bool isAlone);
    void updateWidth();

    session::Session& session_;
    QMainWindow& window_;
    QWidget& video_;
    board::BoardPanel* panel_;
    bool isChosen_ = false;   ///< The user has shown, hidden or typed on the board.
    int side_ = 0;            ///< The side of the puzzle that the dock was last sized for.
    double draggedShare_ = 0; ///< Share of the window's width; 0 until the user drags the divider.
};

} // namespace sudokucam::window

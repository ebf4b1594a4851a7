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

/// The board beside the video. It stays away until it is wanted, is as wide as its puzzle needs or as the
/// user has dragged it, and has the whole window while there is no picture and nothing to say about that.
class BoardDock : public QDockWidget {
    Q_OBJECT

public:
    /// `video` is the window's central widget.
    BoardDock(session::Session& session, board::BoardMenu& menu, QMainWindow& window, QWidget& video);

    /// Takes the window's layout as it was saved; if none was, the board comes and goes with the need for it.
    void restoreLayout(const QByteArray& saved);
    /// With the video in view. It is empty as long as the user has made no choice.
    [[nodiscard]] QByteArray saveLayout();

    /// Shows the board for good, with the focus.
    void call();
    /// As for a click on the cell in the video.
    void pointAt(puzzle::Cell cell);
    void edit(puzzle::Cell cell);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void refresh();
    void setAlone(bool isAlone);
    void takeWidth();

    session::Session& session_;
    QMainWindow& window_;
    QWidget& video_;
    board::BoardPanel* panel_;
    bool isChosen_ = false;   ///< The user has shown or hidden it.
    int side_ = 0;            ///< Of the puzzle that it was last sized for.
    double draggedShare_ = 0; ///< Of the window's width; 0 until the user has chosen one.
};

} // namespace sudokucam::window

#pragma once

#include "explain/cell_report.h"

#include <QFrame>

class QLabel;
class QToolButton;

namespace sudokucam::session {
class Session;
}

namespace sudokucam::window {

/// The panel below the picture that shows how one cell was read. While it has the focus, the arrow keys
/// choose another cell.
class CellInspector : public QFrame {
    Q_OBJECT

public:
    CellInspector(session::Session& session, QWidget* parent);

signals:
    /// The user wants to correct the cell.
    void boardRequested(sudokucam::puzzle::Cell cell);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refresh();
    void display(const explain::CellReport& report);

    session::Session& session_;
    QLabel* title_;
    QLabel* figures_;
    QLabel* readers_;
    QLabel* odds_;
    QLabel* reason_;
    QToolButton* correct_;
    std::optional<puzzle::Cell> shown_;
};

} // namespace sudokucam::window

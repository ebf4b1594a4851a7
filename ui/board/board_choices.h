#pragma once

#include <QWidget>

namespace sudokucam::session {
class Session;
}

namespace sudokucam::board {

/// Reveal and Rules, in a row under the board.
class BoardChoices : public QWidget {
    Q_OBJECT

public:
    BoardChoices(session::Session& session, QWidget* parent);

signals:
    void chosen();
};

} // namespace sudokucam::board

#pragma once

#include <QWidget>

namespace sudokucam::model {
class Session;
}

namespace sudokucam::window {

/// Reveal and Rules, in a row under the board.
class BoardChoices : public QWidget {
    Q_OBJECT

public:
    BoardChoices(model::Session& session, QWidget* parent);

signals:
    void chosen();
};

} // namespace sudokucam::window

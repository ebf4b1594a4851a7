#pragma once

#include "session/session.h"

#include <QDialog>

namespace sudokucam::board {

/// Starts an empty board of the chosen kind, or plays a demo of that kind. It deletes itself on closing.
class NewPuzzleDialog : public QDialog {
    Q_OBJECT

public:
    NewPuzzleDialog(session::Session& session, QWidget* window);

signals:
    void begun();
};

} // namespace sudokucam::board

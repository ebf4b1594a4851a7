#pragma once

#include "session/session.h"

#include <QDialog>

namespace sudokucam::board {

/// Begins an empty board of the kind that is chosen, or plays a demo of it. It deletes itself on closing.
class NewPuzzleDialog : public QDialog {
    Q_OBJECT

public:
    NewPuzzleDialog(session::Session& session, QWidget* window);

signals:
    void begun();
};

} // namespace sudokucam::board

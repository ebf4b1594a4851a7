#pragma once

#include "session/session.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace sudokucam::window {

class CornerPicker;

/// Shown when there is no answer. It offers to check the doubtful cells, or to mark the grid's corners.
class RefusalBar : public QFrame {
    Q_OBJECT

public:
    RefusalBar(session::Session& session, CornerPicker& picker, QWidget* parent);

private:
    void refresh();

    const session::Session& session_;
    const CornerPicker& picker_;
    QLabel* words_;
    QPushButton* review_;
    QPushButton* corners_;
    QPushButton* read_;
    QPushButton* cancel_;
};

} // namespace sudokucam::window

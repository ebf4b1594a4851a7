#pragma once

#include "wording/message.h"

#include <QWidget>

class QLabel;

namespace sudokucam::board {

/// The headline and advice under the board.
class BoardMessage : public QWidget {
    Q_OBJECT

public:
    explicit BoardMessage(QWidget* parent);

    void display(const wording::Message& message);

private:
    QLabel* badge_;
    QLabel* headline_;
    QLabel* advice_;
    wording::Message shown_;
};

} // namespace sudokucam::board

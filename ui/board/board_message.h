#pragma once

#include "wording/message.h"

#include <QWidget>

class QLabel;

namespace sudokucam::board {

/// What there is to say of the board, under it.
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

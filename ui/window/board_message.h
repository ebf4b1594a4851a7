#pragma once

#include "model/message.h"

#include <QWidget>

class QLabel;

namespace sudokucam::window {

/// What there is to say of the board, under it.
class BoardMessage : public QWidget {
    Q_OBJECT

public:
    explicit BoardMessage(QWidget* parent);

    void display(const model::Message& message);

private:
    QLabel* badge_;
    QLabel* headline_;
    QLabel* advice_;
};

} // namespace sudokucam::window

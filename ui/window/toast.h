#pragma once

#include "wording/message.h"

#include <QTimer>
#include <QWidget>

namespace sudokucam::window {

/// A message that floats near the top of its parent for a few seconds, or until it is clicked.
class Toast : public QWidget {
    Q_OBJECT

public:
    explicit Toast(QWidget* parent);

    void announce(const wording::Message& message);
    /// Hides the message if it is a warning or an error.
    void hideWarning();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void place();

    wording::Message message_;
    QTimer timer_;
};

} // namespace sudokucam::window

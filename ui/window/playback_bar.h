#pragma once

#include <QFrame>

class QLabel;
class QSlider;
class QToolButton;

namespace sudokucam::session {
class Session;
}

namespace sudokucam::window {

/// The bar below a video: pause, previous and next frame, and a position slider.
class PlaybackBar : public QFrame {
    Q_OBJECT

public:
    PlaybackBar(session::Session& session, QWidget* parent);

private:
    void refresh();

    session::Session& session_;
    QToolButton* pause_;
    QSlider* position_; ///< In milliseconds.
    QLabel* time_;
};

} // namespace sudokucam::window

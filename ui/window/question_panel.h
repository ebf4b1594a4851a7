#pragma once

#include "session/question.h"
#include "widgets/keypad.h"

#include <QFrame>
#include <QPointer>
#include <QTimer>

class QLabel;

namespace sudokucam::session {
class Session;
}

namespace sudokucam::window {

/// Shows a doubtful cell enlarged, and takes one key or click for what it holds.
class QuestionPanel : public QFrame {
    Q_OBJECT

public:
    QuestionPanel(session::Session& session, QWidget* parent);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeReplies();
    void refresh();
    void reply(puzzle::Digit digit);
    void dismiss();

    session::Session& session_;
    QLabel* picture_;
    QLabel* words_;
    widgets::Keypad* keypad_;
    std::optional<session::Question> shown_;
    std::optional<game::GameId> dismissed_;
    std::int64_t keystrokes_ = 0;
    QTimer
        typingPause_; ///< A new question waits for it, or it would take a key that was meant for the board.
    QPointer<QWidget> earlierFocus_;
};

} // namespace sudokucam::window

#pragma once

#include "session/question.h"
#include "widgets/digit_keys.h"
#include "widgets/keypad.h"

#include <QPointer>
#include <QTimer>
#include <QToolBar>

class QLabel;
class QPushButton;

namespace sudokucam::session {
class Session;
}

namespace sudokucam::window {

/// Shows a doubtful cell enlarged, and takes one key or click for what it holds.
class QuestionPanel : public QToolBar {
    Q_OBJECT

public:
    QuestionPanel(session::Session& session, QWidget* parent);

    void refresh();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeReplies();
    void reply(puzzle::Digit digit);

    session::Session& session_;
    QLabel* picture_;
    QLabel* words_;
    widgets::Keypad* keypad_;
    QPushButton* agree_;
    widgets::DigitKeys digitKeys_{[this](puzzle::Digit digit) { reply(digit); }};
    std::optional<session::Question> shown_;
    std::int64_t keystrokes_ = 0;
    /// Delays a new question after typing, or it would take a key that was meant for the board.
    QTimer typingPause_;
    QPointer<QWidget> earlierFocus_;
};

} // namespace sudokucam::window

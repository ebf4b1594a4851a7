#pragma once

#include "wording/message.h"

#include <QStatusBar>

#include <optional>

class QLabel;
class QToolButton;

namespace sudokucam::session {
class Session;
}

namespace sudokucam::window {

/// What is happening, in plain words; the way to Mistakes Only, once a page has entries, and to the board,
/// once it has a puzzle; and the picture's size and frame rate.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(session::Session& session, QAction& showBoard, QWidget* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void fitWords();
    [[nodiscard]] QString pictureFacts() const;

    const session::Session& session_;
    QLabel* badge_;
    QLabel* words_;
    QToolButton* mistakesOnly_;
    QLabel* facts_;
    std::optional<wording::Message> shown_;
};

} // namespace sudokucam::window

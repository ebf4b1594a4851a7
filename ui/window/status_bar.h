#pragma once

#include "wording/message.h"

#include <QStatusBar>

#include <optional>

class QLabel;

namespace sudokucam::session {
class Session;
}

namespace sudokucam::window {

/// What is happening, in plain words, and the frame rate.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(const session::Session& session, QWidget* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void fitWords();

    const session::Session& session_;
    QLabel* badge_;
    QLabel* words_;
    QLabel* frameRate_;
    std::optional<wording::Message> shown_;
};

} // namespace sudokucam::window

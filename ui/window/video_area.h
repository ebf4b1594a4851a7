#pragma once

#include "puzzle/board.h"
#include "wording/message.h"

#include <QWidget>

namespace sudokucam::session {
class Session;
} // namespace sudokucam::session

namespace sudokucam::window {

class AdviceBanner;
class NoticePanel;
class Toast;
class VideoView;

/// The middle of the window: the video, or a notice in its place, with passing messages on top.
class VideoArea : public QWidget {
    Q_OBJECT

public:
    VideoArea(session::Session& session, QWidget* parent);

    void announce(const wording::Message& message);

signals:
    void openRequested();
    void cellClicked(sudokucam::puzzle::Cell cell);

private:
    void refresh();

    session::Session& session_;
    VideoView* view_;
    AdviceBanner* banner_;
    NoticePanel* notice_;
    Toast* toast_;
};

} // namespace sudokucam::window

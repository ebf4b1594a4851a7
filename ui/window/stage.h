#pragma once

#include "puzzle/board.h"

#include <QWidget>

namespace sudokucam::model {
class Session;
struct Message;
} // namespace sudokucam::model

namespace sudokucam::window {

class AdviceBanner;
class NoticePanel;
class Toast;
class VideoView;

/// The middle of the window: the video, or a notice in its place, with passing messages on top.
class Stage : public QWidget {
    Q_OBJECT

public:
    Stage(model::Session& session, QWidget* parent);

    void announce(const model::Message& message);

signals:
    void openRequested();
    void cellClicked(sudokucam::puzzle::Cell cell);

private:
    void refresh();

    model::Session& session_;
    VideoView* view_;
    AdviceBanner* banner_;
    NoticePanel* notice_;
    Toast* toast_;
};

} // namespace sudokucam::window

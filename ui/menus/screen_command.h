#pragma once

#include "capture/screen_grabber.h"
#include "wording/message.h"

#include <QWidget>

namespace sudokucam::session {
class Feed;
}

namespace sudokucam::menus {

/// Hides the window, has the screen scanned, and shows the window again whatever comes of it.
class ScreenCommand : public QObject {
    Q_OBJECT

public:
    ScreenCommand(session::Feed& feed, QWidget& window);

    void run();

signals:
    void failed(const sudokucam::wording::Message& message);

private:
    void bringWindowBack();

    QWidget& window_;
    QByteArray geometry_; ///< A window manager may place a window afresh when it comes back.
    capture::ScreenGrabber grabber_;
};

} // namespace sudokucam::menus

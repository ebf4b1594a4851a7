#pragma once

#include "capture/screen_grabber.h"
#include "wording/message.h"

#include <QWidget>

namespace sudokucam::session {
class Feed;
}

namespace sudokucam::menus {

/// Hides the window, has the screen scanned, and shows the window again whatever comes of it. Where that
/// needs permission, it first asks for a picture while it has the focus, and falls back on that one.
class ScreenCommand : public QObject {
    Q_OBJECT

public:
    ScreenCommand(session::Feed& feed, QWidget& window);

    void run();

signals:
    void failed(const sudokucam::wording::Message& message);

private:
    void askOnceFocused(int glancesLeft);
    void grabUnseen();
    void finish(const QImage& picture);

    session::Feed& feed_;
    QWidget& window_;
    bool isRunning_ = false;
    bool isHidden_ = false;
    QImage withWindow_;   ///< The picture that came with the permission.
    QByteArray geometry_; ///< A window manager may place a window afresh when it comes back.
    capture::ScreenGrabber grabber_;
};

} // namespace sudokucam::menus

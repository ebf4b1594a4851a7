#pragma once

#include "capture/screen_grabber.h"
#include "wording/message.h"

#include <QWidget>

namespace sudokucam::session {
class Feed;
}

namespace sudokucam::menus {

/// Hides the window, scans a screenshot, and shows the window again, even on failure. If the desktop needs
/// permission, a first screenshot is requested while the window has the focus, and serves as a fallback.
class ScreenCommand : public QObject {
    Q_OBJECT

public:
    ScreenCommand(session::Feed& feed, QWidget& window);

    void run();

signals:
    void failed(const sudokucam::wording::Message& message);

private:
    void askOnceFocused(int pollsLeft);
    void hideAndGrab();
    void finish(const QImage& picture);

    session::Feed& feed_;
    QWidget& window_;
    bool isRunning_ = false;
    bool isHidden_ = false;
    QImage fallback_;     ///< The screenshot taken when permission was asked. It shows our window.
    QByteArray geometry_; ///< Restored, as a window manager may move a window that is shown again.
    capture::ScreenGrabber grabber_;
};

} // namespace sudokucam::menus

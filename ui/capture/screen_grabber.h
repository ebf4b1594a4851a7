#pragma once

#include <QImage>
#include <QObject>
#include <QTimer>
#include <QVariantMap>

namespace sudokucam::capture {

enum class ScreenFault {
    refused,  ///< By the user or the desktop.
    noPortal, ///< Wayland gives a picture only through the desktop portal, which is not running.
    notBuilt, ///< This build has no D-Bus to reach the portal by.
    failed
};

/// Takes one picture of all screens.
class ScreenGrabber : public QObject {
    Q_OBJECT

public:
    ScreenGrabber();

    /// True under Wayland. The desktop may then prompt the user, but only for a window that has the focus.
    static bool needsPermission();

    /// Emits `taken` or `failed`. The desktop portal has `timeout` to answer.
    void grab(std::chrono::seconds timeout);

signals:
    void taken(const QImage& picture);
    void failed(sudokucam::capture::ScreenFault fault);

private slots:
    void takeResponse(uint response, const QVariantMap& results);

private:
    void askPortal();
    /// Subscribes to the response to `request` only; an empty string just unsubscribes.
    void awaitResponse(const QString& request);
    void withdrawRequest();
    void giveUp(ScreenFault fault);

    QString request_; ///< The D-Bus object path of the pending portal request.
    QTimer deadline_;
};

} // namespace sudokucam::capture

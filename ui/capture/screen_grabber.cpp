#include "capture/screen_grabber.h"

#include <QDBusConnection>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
#include <QFile>
#include <QGuiApplication>
#include <QPainter>
#include <QPixmap>
#include <QScreen>
#include <QUrl>
#include <QUuid>

namespace sudokucam::capture {
namespace {

constexpr const char* kPortal = "org.freedesktop.portal.Desktop";
constexpr const char* kPortalPath = "/org/freedesktop/portal/desktop";
constexpr const char* kRequestInterface = "org.freedesktop.portal.Request";

/// Qt scales each screen's size but not its corner, so the corners are those of the real pixels.
QImage grabEachScreen() {
    std::vector<std::pair<QPoint, QImage>> shots;
    QRect whole;
    for (QScreen* screen : QGuiApplication::screens()) {
        QImage shot = screen->grabWindow(0).toImage();
        shot.setDevicePixelRatio(1);
        whole |= QRect(screen->geometry().topLeft(), shot.size());
        shots.emplace_back(screen->geometry().topLeft(), shot);
    }
    QImage all(whole.size(), QImage::Format_RGB32);
    if (!all.isNull()) {
        all.fill(Qt::gray);
        QPainter painter(&all);
        for (const auto& [corner, shot] : shots) {
            painter.drawImage(corner - whole.topLeft(), shot);
        }
    }
    return all;
}

} // namespace

ScreenGrabber::ScreenGrabber() {
    deadline_.setSingleShot(true);
    connect(&deadline_, &QTimer::timeout, this, [this] {
        QDBusConnection::sessionBus().send(
            QDBusMessage::createMethodCall(kPortal, request_, kRequestInterface, "Close"));
        giveUp(ScreenFault::failed);
    });
}

bool ScreenGrabber::needsPermission() {
    // An X11 program in a Wayland session would see only other X11 programs.
    return QGuiApplication::platformName().startsWith("wayland") || qgetenv("XDG_SESSION_TYPE") == "wayland";
}

void ScreenGrabber::grab(std::chrono::seconds patience) {
    if (needsPermission()) {
        deadline_.start(patience);
        askPortal();
    } else if (const QImage picture = grabEachScreen(); picture.isNull()) {
        emit failed(ScreenFault::failed);
    } else {
        emit taken(picture);
    }
}

void ScreenGrabber::askPortal() {
    const QDBusConnection bus = QDBusConnection::sessionBus();
    const QString token = "sudokucam_" + QUuid::createUuid().toString(QUuid::Id128);
    // The response may come before the reply that names the request, so its name is worked out as the portal
    // will.
    awaitResponse(QStringLiteral("%1/request/%2/%3")
                      .arg(kPortalPath, bus.baseService().mid(1).replace('.', '_'), token));

    QDBusMessage call = QDBusMessage::createMethodCall(kPortal, kPortalPath,
                                                       "org.freedesktop.portal.Screenshot", "Screenshot");
    call << QString() << QVariantMap{{"handle_token", token}, {"interactive", false}};
    auto* watcher = new QDBusPendingCallWatcher(bus.asyncCall(call), this);
    connect(watcher, &QDBusPendingCallWatcher::finished, this, [this, watcher] {
        watcher->deleteLater();
        const QDBusPendingReply<QDBusObjectPath> reply = *watcher;
        if (reply.isError()) {
            const bool isDenied = reply.error().type() == QDBusError::AccessDenied ||
                                  reply.error().name().endsWith(".NotAllowed");
            giveUp(isDenied ? ScreenFault::refused : ScreenFault::noPortal);
        } else if (!request_.isEmpty() && reply.value().path() != request_) {
            awaitResponse(reply.value().path());
        }
    });
}

void ScreenGrabber::awaitResponse(const QString& request) {
    const char* const slot = SLOT(takeResponse(uint, QVariantMap));
    if (!request_.isEmpty()) {
        QDBusConnection::sessionBus().disconnect(kPortal, request_, kRequestInterface, "Response", this,
                                                 slot);
    }
    request_ = request;
    if (request_.isEmpty()) {
        deadline_.stop();
    } else {
        QDBusConnection::sessionBus().connect(kPortal, request_, kRequestInterface, "Response", this, slot);
    }
}

void ScreenGrabber::takeResponse(uint response, const QVariantMap& results) {
    if (response != 0) {
        giveUp(ScreenFault::refused); // 1 is for Cancel, and 2 for Deny
        return;
    }
    const QString path = QUrl(results.value("uri").toString()).toLocalFile();
    const QImage picture(path);
    if (picture.isNull()) {
        giveUp(ScreenFault::failed);
        return;
    }
    QFile::remove(path); // the portal wrote it for this request, and nobody asked for a file
    awaitResponse({});
    emit taken(picture);
}

void ScreenGrabber::giveUp(ScreenFault fault) {
    awaitResponse({});
    emit failed(fault);
}

} // namespace sudokucam::capture

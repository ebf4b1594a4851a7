// The part of ScreenGrabber that speaks to the desktop portal.

#include "capture/screen_grabber.h"

#ifdef SUDOKUCAM_HAS_DBUS
#include <QDBusConnection>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
#include <QUuid>
#endif

namespace sudokucam::capture {

#ifdef SUDOKUCAM_HAS_DBUS
namespace {

constexpr const char* kPortal = "org.freedesktop.portal.Desktop";
constexpr const char* kPortalPath = "/org/freedesktop/portal/desktop";
constexpr const char* kRequestInterface = "org.freedesktop.portal.Request";

} // namespace

void ScreenGrabber::askPortal() {
    const QDBusConnection bus = QDBusConnection::sessionBus();
    const QString token = "sudokucam_" + QUuid::createUuid().toString(QUuid::Id128);
    // The response may arrive before the reply that names the request, so predict the request's path.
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

void ScreenGrabber::withdrawRequest() {
    QDBusConnection::sessionBus().send(
        QDBusMessage::createMethodCall(kPortal, request_, kRequestInterface, "Close"));
}
#else
void ScreenGrabber::askPortal() {
    giveUp(ScreenFault::notBuilt);
}

void ScreenGrabber::awaitResponse(const QString& /*request*/) {
    deadline_.stop();
}

void ScreenGrabber::withdrawRequest() {}
#endif

} // namespace sudokucam::capture

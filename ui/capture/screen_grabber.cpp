#include "capture/screen_grabber.h"

#include <QFile>
#include <QGuiApplication>
#include <QPainter>
#include <QPixmap>
#include <QScreen>
#include <QUrl>

namespace sudokucam::capture {
namespace {

/// Qt scales each screen's size but not its position, so the positions are already in device pixels.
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
        withdrawRequest();
        giveUp(ScreenFault::failed);
    });
}

bool ScreenGrabber::needsPermission() {
    // An X11 program in a Wayland session would see only other X11 programs.
    return QGuiApplication::platformName().startsWith("wayland") || qgetenv("XDG_SESSION_TYPE") == "wayland";
}

void ScreenGrabber::grab(std::chrono::seconds timeout) {
    if (needsPermission()) {
        deadline_.start(timeout);
        askPortal();
    } else if (const QImage picture = grabEachScreen(); picture.isNull()) {
        emit failed(ScreenFault::failed);
    } else {
        emit taken(picture);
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

#include "menus/screen_command.h"

#include "session/feed.h"
#include "wording/source_wording.h"

namespace sudokucam::menus {
namespace {

/// Nothing tells when a desktop has faded a window out, and what lay behind it is drawn again.
constexpr std::chrono::milliseconds kTimeToVanish{400};

} // namespace

ScreenCommand::ScreenCommand(session::Feed& feed, QWidget& window) : QObject(&window), window_(window) {
    connect(&grabber_, &capture::ScreenGrabber::taken, this, [this, &feed](const QImage& picture) {
        feed.openPicture(picture, tr("The screen"));
        bringWindowBack();
    });
    connect(&grabber_, &capture::ScreenGrabber::failed, this, [this](capture::ScreenFault fault) {
        bringWindowBack();
        emit failed(wording::describeScreenFault(fault));
    });
}

void ScreenCommand::run() {
    const bool wasVisible = window_.isVisible();
    geometry_ = wasVisible ? window_.saveGeometry() : QByteArray();
    window_.hide();
    QTimer::singleShot(wasVisible ? kTimeToVanish : std::chrono::milliseconds(0), &grabber_,
                       &capture::ScreenGrabber::grab);
}

void ScreenCommand::bringWindowBack() {
    window_.restoreGeometry(geometry_);
    window_.show();
    window_.activateWindow();
}

} // namespace sudokucam::menus

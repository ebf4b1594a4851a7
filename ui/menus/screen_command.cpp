#include "menus/screen_command.h"

#include "session/feed.h"
#include "wording/source_wording.h"

namespace sudokucam::menus {
namespace {

/// There is no signal for when the desktop has faded a window out and redrawn what was behind it.
constexpr std::chrono::milliseconds kHideDelay{400};

constexpr std::chrono::seconds kPermissionTimeout{60};
/// Short, since a desktop that asks permission for every screenshot may never answer a hidden window.
constexpr std::chrono::seconds kGrabTimeout{4};
constexpr std::chrono::milliseconds kFocusPollInterval{50};
constexpr int kMostFocusPolls = 40;

} // namespace

ScreenCommand::ScreenCommand(session::Feed& feed, QWidget& window)
    : QObject(&window), feed_(feed), window_(window) {
    connect(&grabber_, &capture::ScreenGrabber::taken, this, [this](const QImage& picture) {
        if (isHidden_) {
            finish(picture);
        } else {
            fallback_ = picture;
            hideAndGrab();
        }
    });
    connect(&grabber_, &capture::ScreenGrabber::failed, this, [this](capture::ScreenFault fault) {
        const QImage picture = fallback_;
        finish(picture);
        if (picture.isNull()) {
            emit failed(wording::describeScreenFault(fault));
        }
    });
}

void ScreenCommand::run() {
    if (std::exchange(isRunning_, true)) {
        return;
    }
    if (capture::ScreenGrabber::needsPermission()) {
        window_.show();
        window_.activateWindow();
        askOnceFocused(kMostFocusPolls);
    } else {
        hideAndGrab();
    }
}

void ScreenCommand::askOnceFocused(int pollsLeft) {
    if (window_.isActiveWindow() || pollsLeft == 0) {
        grabber_.grab(kPermissionTimeout);
    } else {
        QTimer::singleShot(kFocusPollInterval, this, [this, pollsLeft] { askOnceFocused(pollsLeft - 1); });
    }
}

void ScreenCommand::hideAndGrab() {
    const bool wasVisible = window_.isVisible();
    geometry_ = wasVisible ? window_.saveGeometry() : QByteArray();
    window_.hide();
    isHidden_ = true;
    QTimer::singleShot(wasVisible ? kHideDelay : std::chrono::milliseconds(0), this,
                       [this] { grabber_.grab(kGrabTimeout); });
}

void ScreenCommand::finish(const QImage& picture) {
    if (!picture.isNull()) {
        feed_.openPicture(picture, tr("The screen"));
    }
    if (std::exchange(isHidden_, false)) {
        window_.restoreGeometry(geometry_);
        window_.show();
        window_.activateWindow();
    }
    fallback_ = {};
    isRunning_ = false;
}

} // namespace sudokucam::menus

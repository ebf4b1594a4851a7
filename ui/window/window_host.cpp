#include "window/window_host.h"

#include "session/session.h"
#include "session/settings_store.h"

#include <QEventLoop>

namespace sudokucam::window {

WindowHost::WindowHost(session::Session& session, session::SettingsStore& settings, QString snapshotFolder)
    : session_(session), settings_(settings), snapshotFolder_(std::move(snapshotFolder)) {
    makeWindow();
}

void WindowHost::makeWindow() {
    window_.reset();
    translation_.emplace(settings_.current().language);
    session_.refreshStatus();
    window_ = std::make_unique<MainWindow>(session_, settings_, snapshotFolder_);
    // Queued, as the menu that sends it is destroyed with the window.
    QObject::connect(
        window_.get(), &MainWindow::languageChosen, &receiver_, [this] { changeLanguage(); },
        Qt::QueuedConnection);
}

void WindowHost::changeLanguage() {
    // Without this, the program would quit when the old window closes.
    const QEventLoopLocker keepsRunning;
    window_->rememberLayout();
    makeWindow();
    window_->show();
}

} // namespace sudokucam::window

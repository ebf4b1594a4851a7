#pragma once

#include "language/language.h"
#include "window/main_window.h"

#include <memory>
#include <optional>

namespace sudokucam::window {

/// Owns the window and its translation. Widgets take their texts when they are made, so a change of language
/// replaces the window. The picture and the game live in the session, and carry on.
class WindowHost {
public:
    WindowHost(session::Session& session, session::SettingsStore& settings, QString snapshotFolder);

    [[nodiscard]] MainWindow& window() const { return *window_; }

private:
    void makeWindow();
    void changeLanguage();

    session::Session& session_;
    session::SettingsStore& settings_;
    QString snapshotFolder_;
    std::optional<language::Translation> translation_;
    std::unique_ptr<MainWindow> window_;
    QObject receiver_; ///< Drops a queued change of language when this is destroyed.
};

} // namespace sudokucam::window

#pragma once

#include <QAction>
#include <QKeySequence>

#include <functional>

class QMenu;

namespace sudokucam::session {
class Session;
}

namespace sudokucam::widgets {

/// Adds a command that a key held down does not repeat. The status bar shows `tip` while it is pointed at.
QAction* addCommand(QMenu& menu, const QString& text, const QKeySequence& shortcut, const QString& tip);

/// The same, with a check mark.
QAction* addToggle(QMenu& menu, const QString& text, const QKeySequence& shortcut, const QString& tip);

/// Calls `refresh` now, and whenever the session changes while `control` lives.
void follow(const session::Session& session, const QObject& control, const std::function<void()>& refresh);

} // namespace sudokucam::widgets

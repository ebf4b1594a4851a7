#pragma once

#include <QAction>
#include <QKeySequence>

#include <functional>

class QMenu;

namespace sudokucam::session {
class Session;
}

namespace sudokucam::widgets {

/// Adds a command whose shortcut does not auto-repeat. The status bar shows `tip` on hover.
QAction* addCommand(QMenu& menu, const QString& text, const QKeySequence& shortcut, const QString& tip);

/// Like addCommand, but checkable.
QAction* addToggle(QMenu& menu, const QString& text, const QKeySequence& shortcut, const QString& tip);

/// Calls `refresh` now, and whenever the session changes while `control` lives.
void refreshOnChange(const session::Session& session, const QObject& control,
                     const std::function<void()>& refresh);

} // namespace sudokucam::widgets

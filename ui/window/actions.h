#pragma once

#include <QAction>
#include <QKeySequence>

class QMenu;

namespace sudokucam::window {

/// Adds a command that a key held down does not repeat. The status bar shows `tip` while it is pointed at.
QAction* addCommand(QMenu& menu, const QString& text, const QKeySequence& shortcut, const QString& tip);

/// The same, with a check mark.
QAction* addToggle(QMenu& menu, const QString& text, const QKeySequence& shortcut, const QString& tip);

} // namespace sudokucam::window

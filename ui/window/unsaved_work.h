#pragma once

#include <QWidget>

#include <functional>

namespace sudokucam::game {
class Workbench;
}

namespace sudokucam::window {

/// A strip that shows for as long as the board cannot be saved.
QWidget* makeUnsavedWarning(const game::Workbench& workbench, QWidget* parent);

/// Asks whether to quit without saving, and returns at once. `drop` is called if the user agrees.
void askToQuitUnsaved(const game::Workbench& workbench, QWidget& window, const std::function<void()>& drop);

} // namespace sudokucam::window

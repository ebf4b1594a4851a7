#pragma once

#include <QWidget>

#include <functional>

namespace sudokucam::game {
class GameModel;
}

namespace sudokucam::window {

/// A strip that shows for as long as the board cannot be saved.
QWidget* makeUnsavedWarning(const game::GameModel& gameModel, QWidget* parent);

/// Asks whether to quit without saving, and returns at once. `drop` is called if the user agrees.
void askToQuitUnsaved(const game::GameModel& gameModel, QWidget& window, const std::function<void()>& drop);

} // namespace sudokucam::window

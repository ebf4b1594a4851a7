#pragma once

#include <QToolBar>

#include <span>

namespace sudokucam::window {

/// Across the top: Solve, Check and Hint; the way out of the debug layers, while any is on; the board and the
/// snapshot. Each button stands for an entry of the menus.
class ModeBar : public QToolBar {
    Q_OBJECT

public:
    struct Actions {
        std::span<QAction* const> modes;
        QAction& hideAllLayers;
        QAction& showBoard;
        QAction& saveSnapshot;
    };

    ModeBar(const Actions& actions, QWidget* window);
};

} // namespace sudokucam::window

#pragma once

#include <QToolBar>

#include <span>

namespace sudokucam::window {

/// The toolbar: Solve, Check and Hint; Normal View, while a debug view is on; Board and Snapshot. Each button
/// mirrors a menu action.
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

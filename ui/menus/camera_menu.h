#pragma once

#include "capture/frame_source.h"

#include <QMenu>

#include <vector>

class QActionGroup;

namespace sudokucam::session {
class Session;
class SettingsStore;
} // namespace sudokucam::session

namespace sudokucam::menus {

/// Lists the cameras, and has the commands on their video, such as Pause.
class CameraMenu : public QMenu {
    Q_OBJECT

public:
    CameraMenu(session::Session& session, const session::SettingsStore& settings, QWidget* window);

signals:
    void settingsRequested();

private:
    QAction* addNetworkCamera(const session::SettingsStore& settings);
    void addNextPuzzle();
    void listCameras();
    void refresh();

    session::Session& session_;
    QActionGroup* cameras_;
    QAction* endOfCameras_;
    QAction* pause_;
};

} // namespace sudokucam::menus

#pragma once

#include "capture/frame_source.h"
#include "widgets/choice_menu.h"

#include <QMenu>

#include <vector>

class QActionGroup;

namespace sudokucam::session {
class Session;
class SettingsStore;
} // namespace sudokucam::session

namespace sudokucam::menus {

/// The cameras that there are, the settings of the one in use, and Pause.
class CameraMenu : public QMenu {
    Q_OBJECT

public:
    CameraMenu(session::Session& session, const session::SettingsStore& settings, QWidget* window);

private:
    QAction* addNetworkCamera(const session::SettingsStore& settings);
    widgets::ChoiceMenu* addCameraSettings();
    void addFrameStep(const QString& text, const QKeySequence& keys, capture::Jump::To to);
    void listCameras();
    void refresh();
    void refreshResolutions();

    session::Session& session_;
    QActionGroup* cameras_;
    QAction* endOfCameras_;
    widgets::ChoiceMenu* resolutions_;
    std::vector<QSize> listedResolutions_;
    QAction* pause_;
};

} // namespace sudokucam::menus

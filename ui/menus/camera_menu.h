#pragma once

#include "widgets/choice_menu.h"

#include <QMenu>

#include <vector>

class QActionGroup;

namespace sudokucam::session {
class Session;
}

namespace sudokucam::menus {

/// The cameras that are plugged in, the resolutions of the one in use, and Pause.
class CameraMenu : public QMenu {
    Q_OBJECT

public:
    CameraMenu(session::Session& session, QWidget* window);

private:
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

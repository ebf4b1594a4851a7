#pragma once

#include <QMenu>

#include <vector>

class QActionGroup;

namespace sudokucam::model {
class Session;
}

namespace sudokucam::window {

class ChoiceMenu;

/// The cameras that are plugged in, the resolutions of the one in use, and Pause.
class CameraMenu : public QMenu {
    Q_OBJECT

public:
    CameraMenu(model::Session& session, QWidget* window);

private:
    void listCameras();
    void refresh();
    void refreshResolutions();

    model::Session& session_;
    QActionGroup* cameras_;
    QAction* endOfCameras_;
    ChoiceMenu* resolutions_;
    std::vector<QSize> listedResolutions_;
    QAction* pause_;
};

} // namespace sudokucam::window

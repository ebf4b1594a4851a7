#pragma once

#include <QMenu>

class QActionGroup;

namespace sudokucam::model {
class Session;
}

namespace sudokucam::window {

/// The cameras that are plugged in, and Pause.
class CameraMenu : public QMenu {
    Q_OBJECT

public:
    CameraMenu(model::Session& session, QWidget* window);

private:
    void listCameras();
    void refresh();

    model::Session& session_;
    QActionGroup* cameras_;
    QAction* endOfCameras_;
    QAction* pause_;
};

} // namespace sudokucam::window

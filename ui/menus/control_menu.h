#pragma once

#include "capture/camera_controls.h"

#include <QMenu>

class QSlider;

namespace sudokucam::session {
class Feed;
}

namespace sudokucam::menus {

/// A camera's focus or exposure: automatic, or a slider. It is there only while the camera has that control.
class ControlMenu : public QMenu {
    Q_OBJECT

public:
    /// Adds itself to `parent`.
    ControlMenu(QMenu& parent, const QString& title, session::Feed& feed, capture::Control control);

private:
    void refresh();

    session::Feed& feed_;
    capture::Control control_;
    QAction* automatic_;
    QSlider* slider_;
};

} // namespace sudokucam::menus

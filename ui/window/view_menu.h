#pragma once

#include "overlay/layers.h"

#include <QMenu>

namespace sudokucam::model {
class Session;
}

namespace sudokucam::window {

/// The layers, mirroring, and full screen.
class ViewMenu : public QMenu {
    Q_OBJECT

public:
    ViewMenu(model::Session& session, QWidget* window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addLayer(overlay::Layer layer);
    void addMirror();
    void setFullScreen(bool on);

    model::Session& session_;
    QAction* fullScreen_ = nullptr;
    QAction* leaveFullScreen_;
};

} // namespace sudokucam::window

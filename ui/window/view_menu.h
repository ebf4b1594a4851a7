#pragma once

#include "overlay/layers.h"

#include <QMenu>

namespace sudokucam::model {
class Session;
class SettingsStore;
} // namespace sudokucam::model

namespace sudokucam::window {

class ChoiceMenu;

/// The layers, mirroring, the theme and full screen.
class ViewMenu : public QMenu {
    Q_OBJECT

public:
    ViewMenu(model::Session& session, model::SettingsStore& settings, QWidget* window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addLayer(overlay::Layer layer);
    void addMirror();
    void addTheme(model::SettingsStore& settings);
    void setFullScreen(bool on);

    model::Session& session_;
    ChoiceMenu* theme_ = nullptr;
    QAction* fullScreen_ = nullptr;
    QAction* leaveFullScreen_;
};

} // namespace sudokucam::window

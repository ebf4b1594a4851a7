#pragma once

#include "overlay/layers.h"
#include "widgets/choice_menu.h"

#include <QMenu>

namespace sudokucam::session {
class Session;
class SettingsStore;
} // namespace sudokucam::session

namespace sudokucam::menus {

/// The layers, mirroring, rotation, the theme and full screen.
class ViewMenu : public QMenu {
    Q_OBJECT

public:
    ViewMenu(session::Session& session, session::SettingsStore& settings, QWidget* window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addLayer(overlay::Layer layer);
    void addMirror();
    void addRotation();
    void addTheme(session::SettingsStore& settings);
    void setFullScreen(bool on);

    session::Session& session_;
    widgets::ChoiceMenu* theme_ = nullptr;
    QAction* fullScreen_ = nullptr;
    QAction* leaveFullScreen_;
};

} // namespace sudokucam::menus

#pragma once

#include "overlay/layers.h"
#include "widgets/choice_menu.h"

#include <QMenu>

namespace sudokucam::session {
class Session;
class SettingsStore;
} // namespace sudokucam::session

namespace sudokucam::menus {

enum class Zoom { in, out, toGrid, whole };

/// The tour, the layers, zoom, mirroring, rotation, the theme and full screen.
class ViewMenu : public QMenu {
    Q_OBJECT

public:
    ViewMenu(session::Session& session, session::SettingsStore& settings, QWidget* window);

signals:
    void zoomChosen(sudokucam::menus::Zoom zoom);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addStudies();
    void addLayers();
    void addLayer(QMenu& menu, overlay::Layer layer);
    void addLayerAids();
    void addZoom();
    void addMirror();
    void addRotation();
    void addTheme(session::SettingsStore& settings);
    void setFullScreen(bool on);
    void backOut();
    void refreshBack();

    session::Session& session_;
    widgets::ChoiceMenu* theme_ = nullptr;
    QAction* fullScreen_ = nullptr;
    QAction* back_;
};

} // namespace sudokucam::menus

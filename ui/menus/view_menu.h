#pragma once

#include "overlay/layers.h"

#include <QMenu>

namespace sudokucam::session {
class Session;
} // namespace sudokucam::session

namespace sudokucam::menus {

enum class Zoom { in, out, toGrid, whole };

/// The tour, the layers, zoom, rotation and full screen.
class ViewMenu : public QMenu {
    Q_OBJECT

public:
    ViewMenu(session::Session& session, QWidget* window);

    [[nodiscard]] QAction& hideAllLayers() const { return *hideAllLayers_; }

signals:
    void zoomChosen(sudokucam::menus::Zoom zoom);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addTourAndInspector();
    void addLayers();
    void addLayer(QMenu& menu, overlay::Layer layer);
    void addLayerOptions();
    void addZoom();
    void addRotation();
    void setFullScreen(bool on);
    void backOut();
    void refreshBack();

    session::Session& session_;
    QAction* hideAllLayers_ = nullptr;
    QAction* fullScreen_ = nullptr;
    QAction* back_;
};

} // namespace sudokucam::menus

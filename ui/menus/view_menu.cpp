#include "menus/view_menu.h"

#include "menus/layer_keys.h"
#include "session/session.h"
#include "widgets/actions.h"

#include <QEvent>

namespace sudokucam::menus {

using overlay::Layer;

ViewMenu::ViewMenu(session::Session& session, QWidget* window)
    : QMenu(tr("&View"), window), session_(session), back_(new QAction(this)) {
    addZoom();
    addRotation();
    fullScreen_ =
        widgets::addToggle(*this, tr("&Full Screen"), Qt::Key_F11, tr("Fill the screen; Esc returns"));
    connect(fullScreen_, &QAction::triggered, this, &ViewMenu::setFullScreen);
    addLayer(*this, Layer::candidates);
    addSeparator();
    addTourAndInspector();
    addLayers();
    addLayerOptions();

    back_->setShortcut(Qt::Key_Escape);
    widgets::refreshOnChange(session, *back_, [this] { refreshBack(); });
    connect(back_, &QAction::triggered, this, &ViewMenu::backOut);
    window->addAction(back_);
    window->installEventFilter(this);
}

void ViewMenu::addTourAndInspector() {
    QAction* tour =
        widgets::addToggle(*this, tr("To&ur"), Qt::CTRL | Qt::Key_T,
                           tr("Step through the scanner's work on this frame, from threshold to answer"));
    connect(tour, &QAction::triggered, this, [this](bool on) {
        session_.setDebugView(
            on ? session_.debugView().withTourMoved(0, session_.snapshot().value().scanned->result)
               : session::DebugView());
    });
    QAction* inspect =
        widgets::addToggle(*this, tr("Inspect a &Cell"), Qt::Key_I,
                           tr("See how a cell was read; a click or the arrow keys choose another"));
    connect(inspect, &QAction::triggered, this, [this](bool on) {
        session::DebugView debugView = session_.debugView();
        debugView.inspected = on ? std::optional(puzzle::Cell()) : std::nullopt;
        session_.setDebugView(debugView);
    });
    widgets::refreshOnChange(session_, *this, [this, tour, inspect] {
        const std::optional<session::Snapshot> shown = session_.snapshot();
        tour->setEnabled(shown.has_value());
        tour->setChecked(session_.debugView().tourStop.has_value());
        inspect->setEnabled(shown && !shown->scanned->result.puzzles.empty());
        inspect->setChecked(session_.debugView().inspected.has_value());
    });
}

void ViewMenu::addLayers() {
    QMenu* menu = addMenu(tr("&Debug Layers"));
    for (const Layer layer : overlay::allLayers()) {
        if (layer == Layer::grid || layer == Layer::solution) {
            menu->addSeparator();
        }
        if (layer != Layer::candidates) {
            addLayer(*menu, layer);
        }
    }
}

void ViewMenu::addLayerOptions() {
    QAction* legend =
        widgets::addToggle(*this, tr("&Legend"), {}, tr("Say what the colours of the layers stand for"));
    connect(legend, &QAction::triggered, &session_, &session::Session::setShowsLegend);
    QAction* enlarge = widgets::addCommand(*this, tr("&Enlarge Panel"), Qt::Key_X,
                                           tr("Enlarge each panel in turn, as a click on it does"));
    connect(enlarge, &QAction::triggered, this,
            [this] { session_.setDebugView(session_.debugView().withNextInsetEnlarged(session_.layers())); });
    hideAllLayers_ = widgets::addCommand(*this, tr("&Hide All Layers"), Qt::CTRL | Qt::Key_0,
                                         tr("Go back to the picture with just its answer"));
    connect(hideAllLayers_, &QAction::triggered, this, [this] {
        session_.setLayers(overlay::LayerSet::defaults());
        session_.setDebugView({});
    });
    widgets::refreshOnChange(session_, *this, [this, legend, enlarge] {
        const session::DebugView& debugView = session_.debugView();
        legend->setChecked(session_.showsLegend());
        legend->setVisible(session_.layers().hasDebugLayers());
        enlarge->setVisible(debugView.withNextInsetEnlarged(session_.layers()) != debugView);
        hideAllLayers_->setEnabled(session_.layers() != overlay::LayerSet::defaults() || debugView.tourStop ||
                                   debugView.inspected);
    });
}

void ViewMenu::addZoom() {

    const auto add = [&](const QString& text, const QList<QKeySequence>& keys, const QString& tip,
                         Zoom zoom) {
        QAction* action = widgets::addCommand(*this, text, {}, tip);
        action->setShortcuts(keys);
        widgets::refreshOnChange(session_, *action,
                                 [this, action] { action->setEnabled(session_.snapshot().has_value()); });
        connect(action, &QAction::triggered, this, [this, zoom] { emit zoomChosen(zoom); });
    };
    const QString panning = tr("The wheel zooms too. Dragging or the arrow keys move the picture");
    add(tr("Zoom to &Grid"), {Qt::CTRL | Qt::Key_F},
        tr("Fill the window with the main puzzle, and follow it"), Zoom::toGrid);
    add(tr("Zoom &In"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}, panning, Zoom::in);
    add(tr("Zoom &Out"), {Qt::CTRL | Qt::Key_Minus}, panning, Zoom::out);
    add(tr("&Whole Picture"), {Qt::CTRL | Qt::SHIFT | Qt::Key_F}, {}, Zoom::whole);
}

void ViewMenu::addLayer(QMenu& menu, Layer layer) {
    const LayerKey key = keyOf(layer);
    QAction* action = widgets::addToggle(menu, overlay::layerTitle(layer), key.shortcut, key.description);
    widgets::refreshOnChange(session_, *action,
                             [this, action, layer] { action->setChecked(session_.layers().has(layer)); });
    connect(action, &QAction::triggered, this, [this, layer](bool on) {
        overlay::LayerSet layers = session_.layers();
        layers.set(layer, on);
        session_.setLayers(layers);
    });
}

void ViewMenu::addRotation() {
    QAction* action = widgets::addCommand(*this, tr("&Rotate"), Qt::CTRL | Qt::Key_R,
                                          tr("Turn the picture a quarter to the right"));
    widgets::refreshOnChange(session_, *action,
                             [this, action] { action->setEnabled(session_.snapshot().has_value()); });
    connect(action, &QAction::triggered, this, [this] {
        session_.setRotation(pipeline::combined(session_.rotation(), pipeline::Rotation::right));
    });
}

void ViewMenu::setFullScreen(bool on) {
    parentWidget()->setWindowState(parentWidget()->windowState().setFlag(Qt::WindowFullScreen, on));
}

void ViewMenu::backOut() {
    if (session_.debugView().withLastClosed() != session_.debugView()) {
        session_.setDebugView(session_.debugView().withLastClosed());
    } else {
        setFullScreen(false);
    }
}

void ViewMenu::refreshBack() {
    back_->setEnabled(parentWidget()->isFullScreen() ||
                      session_.debugView().withLastClosed() != session_.debugView());
}

bool ViewMenu::eventFilter(QObject* watched, QEvent* event) {
    // The window manager can change the state too.
    if (watched == parentWidget() && event->type() == QEvent::WindowStateChange) {
        fullScreen_->setChecked(parentWidget()->isFullScreen());
        refreshBack();
    }
    return QMenu::eventFilter(watched, event);
}

} // namespace sudokucam::menus

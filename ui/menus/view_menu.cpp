#include "menus/view_menu.h"

#include "menus/layer_keys.h"
#include "session/session.h"
#include "session/settings_store.h"
#include "widgets/actions.h"
#include "widgets/choice_menu.h"
#include "widgets/theme.h"

#include <QEvent>

namespace sudokucam::menus {

using overlay::Layer;

ViewMenu::ViewMenu(session::Session& session, session::SettingsStore& settings, QWidget* window)
    : QMenu(tr("&View"), window), session_(session), back_(new QAction(this)) {
    addStudies();
    addSeparator();
    addLayers();
    addLayerAids();
    addSeparator();
    addZoom();
    addMirror();
    addRotation();
    addSeparator();
    QAction* contrast = widgets::addToggle(*this, tr("&High Contrast"), {},
                                           tr("Draw the answer bold and sharp, with a halo"));
    widgets::follow(session, *contrast, [this, contrast] {
        contrast->setChecked(session_.ink() == overlay::InkStyle::highContrast);
    });
    connect(contrast, &QAction::triggered, this, [this](bool on) {
        session_.setInk(on ? overlay::InkStyle::highContrast : overlay::InkStyle::printed);
    });
    addTheme(settings);
    fullScreen_ =
        widgets::addToggle(*this, tr("&Full Screen"), Qt::Key_F11, tr("Fill the screen; Esc returns"));
    connect(fullScreen_, &QAction::triggered, this, &ViewMenu::setFullScreen);

    back_->setShortcut(Qt::Key_Escape);
    widgets::follow(session, *back_, [this] { refreshBack(); });
    connect(back_, &QAction::triggered, this, &ViewMenu::backOut);
    window->addAction(back_);
    window->installEventFilter(this);
}

void ViewMenu::addStudies() {
    QAction* tour =
        widgets::addToggle(*this, tr("To&ur"), Qt::CTRL | Qt::Key_T,
                           tr("Step through the scanner's work on this frame, from threshold to answer"));
    connect(tour, &QAction::triggered, this, [this](bool on) {
        session_.setStudy(on ? session_.study().touredOn(0, session_.snapshot().value().scanned->result)
                             : session::Study());
    });
    QAction* inspect = widgets::addToggle(*this, tr("&Inspect a Cell"), Qt::Key_I,
                                          tr("See how a cell was read, as a click on it does"));
    connect(inspect, &QAction::triggered, this, [this](bool on) {
        session::Study study = session_.study();
        study.inspected = on ? std::optional(puzzle::Cell()) : std::nullopt;
        session_.setStudy(study);
    });
    widgets::follow(session_, *this, [this, tour, inspect] {
        const std::optional<session::Snapshot> shown = session_.snapshot();
        tour->setEnabled(shown.has_value());
        tour->setChecked(session_.study().tourStop.has_value());
        inspect->setEnabled(shown && !shown->scanned->result.puzzles.empty());
        inspect->setChecked(session_.study().inspected.has_value());
    });
}

void ViewMenu::addLayers() {
    const std::array usual{Layer::solution, Layer::candidates, Layer::grid};
    for (const Layer layer : usual) {
        addLayer(*this, layer);
    }
    QMenu* finding = addMenu(tr("Fi&nding the Grid"));
    QMenu* reading = addMenu(tr("Rea&ding the Cells"));
    for (const Layer layer : overlay::allLayers()) {
        if (std::ranges::count(usual, layer) == 0) {
            QMenu* stage = layer < Layer::grid ? finding : reading;
            addLayer(layer == Layer::stageTimings ? *this : *stage, layer);
        }
    }
}

void ViewMenu::addLayerAids() {
    QAction* legend =
        widgets::addToggle(*this, tr("&Legend"), {}, tr("Say what the colours of the layers stand for"));
    connect(legend, &QAction::triggered, &session_, &session::Session::setShowsLegend);
    QAction* enlarge = widgets::addCommand(*this, tr("&Enlarge Panel"), Qt::Key_X,
                                           tr("Enlarge each panel in turn, as a click on it does"));
    connect(enlarge, &QAction::triggered, this,
            [this] { session_.setStudy(session_.study().enlargingNext(session_.layers())); });
    QAction* reset =
        widgets::addCommand(*this, tr("&Reset Layers"), Qt::CTRL | Qt::Key_0, tr("Show only the solution"));
    connect(reset, &QAction::triggered, this, [this] { session_.setLayers(overlay::LayerSet::defaults()); });

    widgets::follow(session_, *this, [this, legend, enlarge, reset] {
        const session::Study& study = session_.study();
        legend->setChecked(session_.showsLegend());
        legend->setVisible(session_.layers().showsWorkings());
        enlarge->setVisible(study.enlargingNext(session_.layers()) != study);
        reset->setVisible(study.shown(session_.layers()) != overlay::LayerSet::defaults());
    });
}

void ViewMenu::addZoom() {
    QMenu* menu = addMenu(tr("&Zoom"));
    const auto add = [&](const QString& text, const QList<QKeySequence>& keys, const QString& tip,
                         Zoom zoom) {
        QAction* action = widgets::addCommand(*menu, text, {}, tip);
        action->setShortcuts(keys);
        connect(action, &QAction::triggered, this, [this, zoom] { emit zoomChosen(zoom); });
    };
    const QString panning = tr("The wheel zooms too. Dragging or the arrow keys move the picture");
    add(tr("Zoom to &Grid"), {Qt::CTRL | Qt::Key_F},
        tr("Fill the window with the main puzzle, and follow it"), Zoom::toGrid);
    add(tr("Zoom &In"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}, panning, Zoom::in);
    add(tr("Zoom &Out"), {Qt::CTRL | Qt::Key_Minus}, panning, Zoom::out);
    add(tr("&Whole Picture"), {Qt::CTRL | Qt::SHIFT | Qt::Key_F}, {}, Zoom::whole);
    widgets::follow(session_, *menu, [this, menu] { menu->setEnabled(session_.snapshot().has_value()); });
}

void ViewMenu::addLayer(QMenu& menu, Layer layer) {
    const LayerKey key = keyOf(layer);
    QAction* action = widgets::addToggle(menu, overlay::layerTitle(layer), key.shortcut, key.description);
    widgets::follow(session_, *action,
                    [this, action, layer] { action->setChecked(session_.layers().has(layer)); });
    connect(action, &QAction::triggered, this, [this, layer](bool on) {
        overlay::LayerSet layers = session_.layers();
        layers.set(layer, on);
        session_.setLayers(layers);
    });
}

void ViewMenu::addMirror() {
    auto* menu = new widgets::ChoiceMenu(
        *this, tr("&Mirror"),
        {{tr("&Auto"), tr("Flip the picture if its print arrives mirrored")},
         {tr("&On"), tr("Flip the picture left for right; snapshots stay readable")},
         {tr("O&ff"), tr("Show the picture as it arrives; snapshots stay readable")}},
        [this](int index) { session_.setMirror(static_cast<session::Mirror>(index)); });
    widgets::follow(session_, *menu, [this, menu] {
        menu->setEnabled(session_.snapshot().has_value());
        menu->check(static_cast<int>(session_.mirror()));
    });
}

void ViewMenu::addRotation() {
    auto* menu = new widgets::ChoiceMenu(
        *this, tr("R&otate"),
        {{tr("&None"), {}}, {tr("&Right"), {}}, {tr("&Upside Down"), {}}, {tr("&Left"), {}}},
        [this](int index) { session_.setRotation(static_cast<pipeline::Rotation>(index)); });
    widgets::follow(session_, *menu, [this, menu] {
        menu->setEnabled(session_.snapshot().has_value());
        menu->check(static_cast<int>(session_.rotation()));
    });
}

void ViewMenu::addTheme(session::SettingsStore& settings) {
    theme_ = new widgets::ChoiceMenu(
        *this, tr("&Theme"), {{tr("&System"), {}}, {tr("&Light"), {}}, {tr("&Dark"), {}}},
        [this, &settings](int index) {
            settings.set(&session::Settings::theme, static_cast<session::Theme>(index));
            widgets::applyTheme(settings.current().theme);
            theme_->check(index);
        });
    widgets::applyTheme(settings.current().theme);
    theme_->check(static_cast<int>(settings.current().theme));
}

void ViewMenu::setFullScreen(bool on) {
    parentWidget()->setWindowState(parentWidget()->windowState().setFlag(Qt::WindowFullScreen, on));
}

void ViewMenu::backOut() {
    if (session_.study().backedOut() != session_.study()) {
        session_.setStudy(session_.study().backedOut());
    } else {
        setFullScreen(false);
    }
}

void ViewMenu::refreshBack() {
    back_->setEnabled(parentWidget()->isFullScreen() || session_.study().backedOut() != session_.study());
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

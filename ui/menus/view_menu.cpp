#include "menus/view_menu.h"

#include "menus/layer_keys.h"
#include "session/session.h"
#include "session/settings_store.h"
#include "widgets/actions.h"
#include "widgets/choice_menu.h"
#include "widgets/theme.h"

#include <QEvent>

namespace sudokucam::menus {

ViewMenu::ViewMenu(session::Session& session, session::SettingsStore& settings, QWidget* window)
    : QMenu(tr("&View"), window), session_(session), leaveFullScreen_(new QAction(this)) {
    for (const overlay::Layer layer : overlay::allLayers()) {
        // The groups: finding the grid, reading it, the outcome.
        if (layer == overlay::Layer::rectifiedGrid || layer == overlay::Layer::solution) {
            addSeparator();
        }
        addLayer(layer);
    }
    addSeparator();
    connect(widgets::addCommand(*this, tr("&Reset Layers"), Qt::CTRL | Qt::Key_0,
                                tr("Show only the grid and the solution")),
            &QAction::triggered, this, [this] { session_.setLayers(overlay::LayerSet::defaults()); });

    addSeparator();
    addMirror();
    addRotation();
    addTheme(settings);
    fullScreen_ =
        widgets::addToggle(*this, tr("&Full Screen"), Qt::Key_F11, tr("Fill the screen; Esc returns"));
    connect(fullScreen_, &QAction::triggered, this, &ViewMenu::setFullScreen);
    leaveFullScreen_->setShortcut(Qt::Key_Escape);
    leaveFullScreen_->setEnabled(false);
    connect(leaveFullScreen_, &QAction::triggered, this, [this] { setFullScreen(false); });
    window->addAction(leaveFullScreen_);
    window->installEventFilter(this);
}

void ViewMenu::addLayer(overlay::Layer layer) {
    const LayerKey key = keyOf(layer);
    QAction* action = widgets::addToggle(*this, overlay::layerTitle(layer), key.shortcut, key.description);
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

bool ViewMenu::eventFilter(QObject* watched, QEvent* event) {
    // The window manager can change the state too.
    if (watched == parentWidget() && event->type() == QEvent::WindowStateChange) {
        fullScreen_->setChecked(parentWidget()->isFullScreen());
        leaveFullScreen_->setEnabled(parentWidget()->isFullScreen());
    }
    return QMenu::eventFilter(watched, event);
}

} // namespace sudokucam::menus

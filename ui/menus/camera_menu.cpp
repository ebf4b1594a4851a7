#include "menus/camera_menu.h"

#include "menus/address_dialog.h"
#include "session/puzzle_choice.h"
#include "session/session.h"
#include "session/settings_store.h"
#include "widgets/actions.h"

#include <QActionGroup>

#include <algorithm>

namespace sudokucam::menus {
namespace {

constexpr int kCamerasWithShortcuts = 9;

QString menuTextOf(const capture::Camera& camera, const std::vector<capture::Camera>& all) {
    const auto namesakes = std::count_if(all.begin(), all.end(),
                                         [&](const auto& other) { return other.title() == camera.title(); });
    QString text =
        namesakes > 1 ? QStringLiteral("%1 (%2)").arg(camera.title(), camera.path) : camera.title();
    return text.replace('&', "&&");
}

} // namespace

CameraMenu::CameraMenu(session::Session& session, const session::SettingsStore& settings, QWidget* window)
    : QMenu(tr("&Camera"), window), session_(session), cameras_(new QActionGroup(this)),
      endOfCameras_(addNetworkCamera(settings)),
      pause_(widgets::addToggle(*this, tr("&Pause"), Qt::Key_Space,
                                tr("Hold the picture; layers and snapshots still work"))) {
    cameras_->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    connect(pause_, &QAction::triggered, &session, &session::Session::setPaused);

    QAction* freeze =
        widgets::addToggle(*this, tr("&Freeze on Solving"), {},
                           tr("Pause when a puzzle is solved, so that you can put the paper down"));
    widgets::refreshOnChange(session, *freeze,
                             [this, freeze] { freeze->setChecked(session_.freezesOnSolving()); });
    connect(freeze, &QAction::triggered, &session, &session::Session::setFreezesOnSolving);
    QAction* last =
        widgets::addCommand(*this, tr("Show &Last Solved"), Qt::CTRL | Qt::Key_L,
                            tr("Show the sharpest frame of the last puzzle solved; Space returns"));
    widgets::refreshOnChange(session, *last,
                             [this, last] { last->setEnabled(session_.lastSolved().has_value()); });
    connect(last, &QAction::triggered, &session, &session::Session::showLastSolved);
    addNextPuzzle();
    connect(&session.feed(), &session::Feed::camerasChanged, this, &CameraMenu::listCameras);
    connect(&session, &session::Session::changed, this, &CameraMenu::refresh);
    connect(this, &QMenu::aboutToShow, &session.feed(), &session::Feed::relistCameras);
    listCameras();
}

QAction* CameraMenu::addNetworkCamera(const session::SettingsStore& settings) {
    QAction* action = widgets::addCommand(*this, tr("&Network Camera…"), {},
                                          tr("Use a phone, or another camera that has an address"));
    const auto ask = [this](const QString& address, std::optional<session::AddressNeed> need) {
        delete parentWidget()->findChild<AddressDialog*>();
        auto* dialog = new AddressDialog(address, need, parentWidget());
        connect(dialog, &AddressDialog::chosen, &session_.feed(), &session::Feed::openAddress);
        dialog->open();
    };
    connect(action, &QAction::triggered, this,
            [ask, &settings] { ask(settings.current().networkAddress, std::nullopt); });
    // Queued, as the window may not be shown yet.
    connect(&session_.feed(), &session::Feed::addressNeeded, this, ask, Qt::QueuedConnection);
    connect(widgets::addCommand(*this, tr("Camera &Settings…"), {},
                                tr("Resolution, focus, exposure and mirroring")),
            &QAction::triggered, this, &CameraMenu::settingsRequested);
    addSeparator();
    return action;
}

void CameraMenu::addNextPuzzle() {
    QAction* action = widgets::addCommand(*this, tr("Ne&xt Puzzle in View"), Qt::Key_N,
                                          tr("Make another grid the main puzzle, as a click on it does"));
    const auto next = [this] {
        const auto shown = session_.snapshot();
        return shown ? session::nextPuzzle(shown->scanned->result) : std::nullopt;
    };
    widgets::refreshOnChange(session_, *action, [action, next] { action->setEnabled(next().has_value()); });
    connect(action, &QAction::triggered, this, [this, next] {
        if (const auto id = next()) {
            session_.setMainPuzzle(*id);
        }
    });
}

void CameraMenu::listCameras() {
    qDeleteAll(cameras_->actions());
    int number = 0;
    for (const capture::Camera& camera : session_.feed().cameras()) {
        QAction* action = cameras_->addAction(menuTextOf(camera, session_.feed().cameras()));
        action->setCheckable(true);
        action->setAutoRepeat(false);
        action->setData(camera.path);
        action->setStatusTip(camera.path);
        if (++number <= kCamerasWithShortcuts) {
            action->setShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_0 + number));
        }
        connect(action, &QAction::triggered, this, [this, camera] { session_.feed().openCamera(camera); });
    }
    if (number == 0) {
        cameras_->addAction(tr("No Camera Found"))->setEnabled(false);
    }
    insertActions(endOfCameras_, cameras_->actions());
    refresh();
}

void CameraMenu::refresh() {
    for (QAction* action : cameras_->actions()) {
        action->setChecked(action->data().toString() == session_.feed().state().camera.path);
    }
    pause_->setEnabled(session_.canPause());
    pause_->setChecked(session_.isPaused());
}

} // namespace sudokucam::menus

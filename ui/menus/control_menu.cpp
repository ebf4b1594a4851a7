#include "menus/control_menu.h"

#include "session/feed.h"
#include "widgets/actions.h"

#include <QSlider>
#include <QWidgetAction>

namespace sudokucam::menus {
namespace {

constexpr int kSliderKeyPresses = 50; // from end to end
constexpr int kSliderCharacters = 32;

} // namespace

ControlMenu::ControlMenu(QMenu& parent, const QString& title, session::Feed& feed, capture::Control control)
    : QMenu(title, &parent), feed_(feed), control_(control),
      automatic_(widgets::addToggle(*this, tr("&Automatic"), {}, tr("Leave it to the camera"))),
      slider_(new QSlider(Qt::Horizontal, this)) {
    parent.addMenu(this);
    slider_->setAccessibleName(QString(title).remove('&'));
    slider_->setMinimumSize(kSliderCharacters * fontMetrics().averageCharWidth(), 2 * fontMetrics().height());
    auto* byHand = new QWidgetAction(this);
    byHand->setDefaultWidget(slider_);
    addAction(byHand);

    connect(automatic_, &QAction::triggered, this, [this](bool isOn) {
        feed_.setControl(control_, isOn ? std::nullopt : std::optional(slider_->value()));
    });
    connect(slider_, &QSlider::valueChanged, this, [this](int value) { feed_.setControl(control_, value); });
    connect(&feed, &session::Feed::stateChanged, this, &ControlMenu::refresh);
    refresh();
}

void ControlMenu::refresh() {
    const capture::ControlStates& controls = feed_.state().controls;
    menuAction()->setVisible(controls.contains(control_));
    const capture::ControlState state =
        controls.contains(control_) ? controls.at(control_) : capture::ControlState();
    automatic_->setEnabled(state.canBeAutomatic);
    automatic_->setChecked(state.isAutomatic);
    // While it is in use, the camera's answer would pull it back to where it was a frame ago.
    if (!slider_->isVisible()) {
        const QSignalBlocker quiet(slider_);
        slider_->setEnabled(state.least < state.most);
        slider_->setRange(state.least, state.most);
        slider_->setSingleStep(std::max(state.step, (state.most - state.least) / kSliderKeyPresses));
        slider_->setValue(state.value);
    }
}

} // namespace sudokucam::menus

#include "menus/control_row.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QSlider>

namespace sudokucam::menus {

ControlRow::ControlRow(const QString& name, session::Feed& feed, capture::Control control, QWidget* parent)
    : QWidget(parent), feed_(feed), control_(control), automatic_(new QCheckBox(tr("Automatic"), this)),
      slider_(new QSlider(Qt::Horizontal, this)) {
    setFocusProxy(slider_);
    slider_->setAccessibleName(name);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(slider_, 1);
    row->addWidget(automatic_);
    connect(automatic_, &QCheckBox::clicked, this, [this](bool isOn) {
        feed_.setControl(control_, isOn ? std::nullopt : std::optional(slider_->value()));
    });
    connect(slider_, &QSlider::valueChanged, this, [this](int value) { feed_.setControl(control_, value); });
    connect(&feed, &session::Feed::stateChanged, this, &ControlRow::refresh);
    refresh();
}

void ControlRow::refresh() {
    constexpr int kKeyPresses = 50; // from end to end
    const capture::ControlStates& controls = feed_.state().controls;
    setEnabled(controls.contains(control_));
    const capture::ControlState state =
        controls.contains(control_) ? controls.at(control_) : capture::ControlState();
    automatic_->setEnabled(state.canBeAutomatic);
    automatic_->setChecked(state.isAutomatic);
    // While the user moves the slider, the camera's reported value lags and would pull it back.
    if (!slider_->hasFocus()) {
        const QSignalBlocker quiet(slider_);
        slider_->setEnabled(state.least < state.most);
        slider_->setRange(state.least, state.most);
        slider_->setSingleStep(std::max(state.step, (state.most - state.least) / kKeyPresses));
        slider_->setValue(state.value);
    }
}

} // namespace sudokucam::menus

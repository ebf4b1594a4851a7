#include "capture/v4l2/controls.h"

#include <algorithm>

namespace sudokucam::capture {
namespace {

struct ControlIds {
    std::uint32_t mode = 0;
    std::uint32_t value = 0;
    int manual = 0; ///< The value of the mode control that selects manual operation.
};

ControlIds idsOf(Control control) {
    return control == Control::focus
               ? ControlIds{V4L2_CID_FOCUS_AUTO, V4L2_CID_FOCUS_ABSOLUTE, 0}
               : ControlIds{V4L2_CID_EXPOSURE_AUTO, V4L2_CID_EXPOSURE_ABSOLUTE, V4L2_EXPOSURE_MANUAL};
}

std::optional<v4l2_queryctrl> describeControl(const Node& node, std::uint32_t id) {
    v4l2_queryctrl query{};
    query.id = id;
    const bool isUsable = node.ask(VIDIOC_QUERYCTRL, &query) == 0 &&
                          (query.flags & (V4L2_CTRL_FLAG_DISABLED | V4L2_CTRL_FLAG_READ_ONLY)) == 0;
    return isUsable ? std::optional(query) : std::nullopt;
}

std::optional<int> readControl(const Node& node, std::uint32_t id) {
    v4l2_control control{id, 0};
    return node.ask(VIDIOC_G_CTRL, &control) == 0 ? std::optional<int>(control.value) : std::nullopt;
}

bool writeControl(const Node& node, std::uint32_t id, int value) {
    v4l2_control control{id, value};
    return node.ask(VIDIOC_S_CTRL, &control) == 0;
}

} // namespace

Controls::Controls(const Node& node) : node_(node) {
    refreshState(Control::focus);
    refreshState(Control::exposure);
}

Controls::~Controls() {
    for (const auto& [control, position] : originals_) {
        moveTo(control, position);
    }
}

void Controls::refreshState(Control control) {
    const ControlIds ids = idsOf(control);
    const Position position = positionOf(control);
    ControlState state;
    state.canBeAutomatic = describeControl(node_, ids.mode).has_value();
    state.isAutomatic = state.canBeAutomatic && position.mode != ids.manual;
    if (const auto range = describeControl(node_, ids.value); range && range->minimum < range->maximum) {
        state.least = range->minimum;
        state.most = range->maximum;
        state.step = std::max(range->step, 1);
        state.value = position.value.value_or(range->default_value);
    }
    if (state != ControlState()) {
        states_[control] = state;
    }
}

Controls::Position Controls::positionOf(Control control) const {
    return {readControl(node_, idsOf(control).mode), readControl(node_, idsOf(control).value)};
}

/// A device accepts a value only in manual mode.
void Controls::moveTo(Control control, const Position& position) const {
    const ControlIds ids = idsOf(control);
    if (position.value) {
        writeControl(node_, ids.mode, ids.manual);
        writeControl(node_, ids.value, *position.value);
    }
    if (position.mode) {
        writeControl(node_, ids.mode, *position.mode);
    }
}

void Controls::adjust(const ControlSettings& settings) {
    for (const auto& [control, setting] : settings) {
        if (!states_.contains(control) || (applied_.contains(control) && applied_[control] == setting)) {
            continue;
        }
        applied_[control] = setting;
        originals_.try_emplace(control, positionOf(control));
        const ControlIds ids = idsOf(control);
        if (const ControlState& state = states_[control]; setting) {
            const int steps = (std::clamp(*setting, state.least, state.most) - state.least) / state.step;
            moveTo(control, {std::nullopt, state.least + steps * state.step});
        } else if (control == Control::focus) {
            writeControl(node_, ids.mode, 1);
        } else if (!writeControl(node_, ids.mode, V4L2_EXPOSURE_AUTO)) {
            // most webcams' only automatic mode
            writeControl(node_, ids.mode, V4L2_EXPOSURE_APERTURE_PRIORITY);
        }
        refreshState(control);
    }
}

} // namespace sudokucam::capture

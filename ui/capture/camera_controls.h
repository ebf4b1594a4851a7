#pragma once

#include <map>
#include <mutex>
#include <optional>

namespace sudokucam::capture {

enum class Control { focus, exposure };

/// The range and current value of one camera control, in the device's own units.
struct ControlState {
    int least = 0;
    int most = 0; ///< Equal to `least` if the control cannot be set manually.
    int step = 1;
    int value = 0;
    bool canBeAutomatic = false;
    bool isAutomatic = false;

    bool operator==(const ControlState&) const = default;
};

using ControlStates = std::map<Control, ControlState>;

/// A value, or nothing for automatic.
using ControlSetting = std::optional<int>;
using ControlSettings = std::map<Control, ControlSetting>;

/// Carries the user's latest settings to the capture thread.
class RequestedControls {
public:
    void set(Control control, ControlSetting setting) {
        const std::lock_guard lock(mutex_);
        settings_[control] = setting;
    }
    [[nodiscard]] ControlSettings all() const {
        const std::lock_guard lock(mutex_);
        return settings_;
    }

private:
    mutable std::mutex mutex_;
    ControlSettings settings_;
};

} // namespace sudokucam::capture

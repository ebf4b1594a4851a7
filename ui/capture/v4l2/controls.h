#pragma once

#include "capture/camera_controls.h"
#include "capture/v4l2/node.h"

namespace sudokucam::capture {

/// A camera's focus and exposure. The device keeps them after the program exits, so the destructor restores
/// any that were changed.
class Controls {
public:
    explicit Controls(const Node& node);
    ~Controls();
    Controls(const Controls&) = delete;
    Controls& operator=(const Controls&) = delete;

    [[nodiscard]] const ControlStates& states() const { return states_; }
    void adjust(const ControlSettings& settings);

private:
    /// A control's mode (automatic or manual) and value, as raw V4L2 values.
    struct Position {
        std::optional<int> mode;
        std::optional<int> value;
    };

    [[nodiscard]] Position positionOf(Control control) const;
    void moveTo(Control control, const Position& position) const;
    void refreshState(Control control);

    const Node& node_;
    ControlStates states_;
    ControlSettings applied_;
    std::map<Control, Position> originals_; ///< The original position of each control that was changed.
};

} // namespace sudokucam::capture

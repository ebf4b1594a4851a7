#pragma once

#include "capture/camera_controls.h"
#include "capture/v4l2/node.h"

namespace sudokucam::capture {

/// A camera's focus and exposure. They outlive the program, so what is changed is put back at the end.
class Controls {
public:
    explicit Controls(const Node& node);
    ~Controls();
    Controls(const Controls&) = delete;
    Controls& operator=(const Controls&) = delete;

    [[nodiscard]] const ControlStates& states() const { return states_; }
    void adjust(const ControlSettings& settings);

private:
    /// The switch between automatic and manual, and the value, as the device numbers them.
    struct Position {
        std::optional<int> mode;
        std::optional<int> value;
    };

    [[nodiscard]] Position positionOf(Control control) const;
    void moveTo(Control control, const Position& position) const;
    void survey(Control control);

    const Node& node_;
    ControlStates states_;
    ControlSettings applied_;
    std::map<Control, Position> found_; ///< Of those that have been changed, as they were.
};

} // namespace sudokucam::capture

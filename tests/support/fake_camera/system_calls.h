#pragma once

#include <memory>

namespace sudokucam::fake_camera {

class Device;

/// Routes this process's calls on the device's path, and on its descriptors, to the device.
void attach(const std::shared_ptr<Device>& device);
void detach(const std::shared_ptr<Device>& device);

} // namespace sudokucam::fake_camera

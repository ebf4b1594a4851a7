#pragma once

#include "capture/platform.h"

#include <QTemporaryDir>

#include <filesystem>

namespace sudokucam::test {

/// An empty stand-in for /dev, for fake cameras to be plugged into.
class DeviceFolder {
public:
    [[nodiscard]] QString path() const { return folder_.path(); }
    [[nodiscard]] QString camera(int index) const { return capture::cameraPath(path(), index); }
    [[nodiscard]] std::filesystem::path node(int index) const { return camera(index).toStdString(); }

private:
    QTemporaryDir folder_;
};

} // namespace sudokucam::test

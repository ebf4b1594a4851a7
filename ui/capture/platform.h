#pragma once

// All that depends on the operating system. Whatever touches a device may block: keep it off the GUI thread.

#include "capture/camera.h"

#include <QSize>

#include <optional>
#include <vector>

namespace cv {
class VideoCapture;
}

namespace sudokucam::capture {

/// Whether there is one that a window could open on.
bool hasDisplay();

bool isErrorOutputATerminal();

/// Call once, before any thread starts: it changes the environment.
void prepareCameras();

/// Where the system keeps its device nodes; empty if it has none.
QString systemDeviceFolder();

/// The path of camera number `index`, whether or not it exists.
QString cameraPath(const QString& deviceFolder, int index);

struct CameraIdentity {
    QString name;
    std::optional<CameraFault> fault; ///< missing, denied, busy or notACamera.
};

/// Asks a device what it is, without disturbing whoever is using it.
CameraIdentity identifyCamera(const QString& path);

/// Why a device that we do not hold open cannot be used, if it shows a cause.
std::optional<CameraFault> diagnoseCamera(const QString& path);

/// In the system's order. Nodes that may not be opened are listed too, so that the user can be told.
std::vector<Camera> listCameras(const QString& deviceFolder);

/// The frame sizes on offer, largest first: those of MJPEG, which will be asked for, if there are any.
std::vector<QSize> listResolutions(const QString& path);

/// On failure, the cause to give if diagnoseCamera finds none.
std::optional<CameraFault> openCamera(cv::VideoCapture& capture, const QString& path);

/// Has an MJPEG camera's frames handed over as they come, if the back end can. Returns whether it can.
bool keepJpegUndecoded(cv::VideoCapture& capture);

} // namespace sudokucam::capture

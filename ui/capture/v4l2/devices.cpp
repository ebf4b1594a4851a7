#include "capture/platform.h"

#include "capture/v4l2/modes.h"
#include "capture/v4l2/pixel_formats.h"

#include <QDir>
#include <QFileSystemWatcher>

#include <algorithm>
#include <tuple>

namespace sudokucam::capture {
namespace {

constexpr QLatin1String kNodePrefix("video");
constexpr int kLargestInfrared = 640 * 480; // pixels

/// The paths of the video nodes, in numerical order.
std::vector<QString> nodesIn(const QString& deviceFolder) {
    std::vector<int> indexes;
    for (const QString& entry :
         QDir(deviceFolder).entryList({kNodePrefix + QChar('*')}, QDir::System | QDir::Files)) {
        bool isNumber = false;
        const int index = entry.mid(kNodePrefix.size()).toInt(&isNumber);
        if (isNumber) {
            indexes.push_back(index);
        }
    }
    std::sort(indexes.begin(), indexes.end());
    std::vector<QString> paths(indexes.size());
    std::ranges::transform(indexes, paths.begin(),
                           [&](int index) { return cameraPath(deviceFolder, index); });
    return paths;
}

/// Summarises a camera's modes. The better camera has the greater rank.
struct ModeSummary {
    bool hasColour = false;
    int mostPixels = 0;
    std::size_t modeCount = 0;

    explicit ModeSummary(const std::vector<Mode>& modes) : modeCount(modes.size()) {
        for (const Mode& mode : modes) {
            hasColour = hasColour || !isGrey(mode.pixelFormat);
            mostPixels = std::max(mostPixels, mode.size.width() * mode.size.height());
        }
    }
    [[nodiscard]] auto rank() const { return std::tuple(hasColour, mostPixels, modeCount); }
};

/// No device reports that it is infrared, so guess. An infrared camera has at most VGA resolution, and is
/// grey, or is the worse of two cameras with the same name, or is below VGA while another camera is above it.
void markInfrared(std::vector<Camera>& cameras, const std::vector<ModeSummary>& summaries) {
    for (std::size_t own = 0; own < cameras.size(); ++own) {
        bool isOutdone = false;
        for (std::size_t other = 0; other < cameras.size(); ++other) {
            const bool isDwarfed = summaries[own].mostPixels > 0 &&
                                   summaries[own].mostPixels < kLargestInfrared &&
                                   summaries[other].mostPixels > kLargestInfrared;
            isOutdone =
                isOutdone || isDwarfed ||
                (cameras[other].name == cameras[own].name && summaries[other].rank() > summaries[own].rank());
        }
        cameras[own].isInfrared = summaries[own].modeCount > 0 &&
                                  summaries[own].mostPixels <= kLargestInfrared &&
                                  (isOutdone || !summaries[own].hasColour);
    }
}

} // namespace

QString systemDeviceFolder() {
    return QStringLiteral("/dev");
}

QString cameraPath(const QString& deviceFolder, int index) {
    return QDir(deviceFolder).filePath(kNodePrefix + QString::number(index));
}

CameraIdentity identifyCamera(const QString& path) {
    const Node node(path);
    return {node.name(), node.fault()};
}

std::vector<Camera> listCameras(const QString& deviceFolder) {
    std::vector<Camera> cameras;
    std::vector<ModeSummary> summaries;
    for (const QString& path : nodesIn(deviceFolder)) {
        const Node node(path);
        if (!node.fault() || node.fault() == CameraFault::denied || node.fault() == CameraFault::busy) {
            cameras.push_back({path, node.name()});
            summaries.emplace_back(listModes(node));
        }
    }
    markInfrared(cameras, summaries);
    std::ranges::stable_sort(cameras, {}, &Camera::isInfrared);
    return cameras;
}

void watchCameras(const QString& deviceFolder, QObject& owner, const std::function<void()>& changed) {
    QObject::connect(new QFileSystemWatcher({deviceFolder}, &owner), &QFileSystemWatcher::directoryChanged,
                     &owner, changed);
}

bool hasRawSensor(const QString& deviceFolder) {
    return std::ranges::any_of(nodesIn(deviceFolder), [](const QString& path) {
        return Node(path).fault() == CameraFault::rawSensor;
    });
}

std::vector<QSize> listResolutions(const QString& path) {
    std::vector<QSize> sizes;
    for (const Mode& mode : listModes(Node(path))) {
        if (!mode.size.isEmpty()) {
            sizes.push_back(mode.size);
        }
    }
    return sizes;
}

} // namespace sudokucam::capture

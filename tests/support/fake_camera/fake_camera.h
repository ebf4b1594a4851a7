#pragma once

#include <opencv2/core/mat.hpp>

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace sudokucam::fake_camera {

enum class Fault {
    none,
    busy,          ///< Another program owns its buffers.
    denied,        ///< Opening it is not permitted.
    slowToOpen,    ///< Opening it blocks for as long as the fault lasts.
    stalled,       ///< It streams, and no frame ever comes.
    emptyFrames,   ///< Frames have no bytes.
    corruptFrames, ///< Frames are not JPEG.
    smallFrames,   ///< JPEG frames are half the size that was agreed.
    cutOffFrames,  ///< Frames lack their last third.
    paddedFrames,  ///< JPEG frames are whole, with spare bytes before their markers.
    holedFrames,   ///< JPEG frames are padded, and have lost some bytes from their middle.
    flaggedFrames, ///< The driver marks whole frames as damaged.
    shortJpegs,    ///< All JPEG frames end some bytes short. Other formats are intact.
    narrowBus,     ///< There is bandwidth for 640x480 as MJPEG, and for nothing else.
    fullBus,       ///< There is no bandwidth for any mode.
    noWriter       ///< It cannot capture, like a virtual camera that nothing feeds.
};

enum class Formats {
    mjpegAndYuyv, ///< As most webcams: 640x480, and as MJPEG also 1280x720 and 1920x1080.
    yuyvOnly,     ///< 640x480.
    slowMjpeg,    ///< 1280x720 in both, but as MJPEG only 15 frames a second.
    nv12,         ///< 640x480, with padded rows.
    multiPlanar,  ///< 640x480 NV12 with padded rows, in two buffers.
    smallGrey,    ///< 340x340 in grey, like an infrared camera.
    smallYuyv,    ///< 340x340 in YUYV, like other infrared cameras.
    rawSensor,    ///< A node of Intel's IPU6.
    unreadable,   ///< H.264 alone.
    metadata      ///< The second node of a webcam.
};

/// Gives the picture for each frame, which is then scaled to the agreed size. Runs on the reader's thread.
using Film = std::function<cv::Mat3b(int index)>;

struct Model {
    std::string name = "Fake Webcam";
    Formats formats = Formats::mjpegAndYuyv;
    Film film; ///< Plain grey if empty.
    /// If set, MJPEG frames are these bytes, and cost the reader no more than a real camera's would.
    std::function<std::vector<uchar>(int index)> recording{};
    bool hasControls = false; ///< Focus from 0 to 250 and exposure from 3 to 2047, both automatic at first.
};

class Device;

/// A V4L2 webcam that exists for this process alone. Until it is asked for more, it gives 10 frames a second.
///
/// Linking it replaces the C library's open, close, ioctl and mmap. It begins plugged in, which puts a named
/// pipe at its path, so that the folder can be listed and watched.
class FakeCamera {
public:
    explicit FakeCamera(const std::filesystem::path& path, Model model = {});
    /// Unplugs it, and waits for every reader to close it. So declare it before a reader on the same thread.
    ~FakeCamera();
    FakeCamera(const FakeCamera&) = delete;
    FakeCamera& operator=(const FakeCamera&) = delete;

    void setFault(Fault fault);
    /// Descriptors that are open now stay dead for good.
    void unplug();
    void plugIn();

    /// How many descriptors are open, or being opened.
    [[nodiscard]] int descriptors() const;
    [[nodiscard]] bool isStreaming() const;
    [[nodiscard]] int framesServed() const;
    [[nodiscard]] int framesPerSecond() const;
    /// The controls' values, by V4L2 id.
    [[nodiscard]] std::map<unsigned, int> controls() const;

private:
    std::shared_ptr<Device> device_;
};

} // namespace sudokucam::fake_camera

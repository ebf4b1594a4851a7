#pragma once

#include "fake_camera/catalogue.h"

#include <linux/videodev2.h>
#include <sys/types.h>

#include <condition_variable>
#include <deque>
#include <map>
#include <mutex>
#include <vector>

namespace sudokucam::fake_camera {

/// The driver behind a FakeCamera. Like the kernel's, its calls fail by returning minus an errno.
/// Each descriptor is a timerfd that ticks when a frame is ready, so select works on it.
class Device {
public:
    Device(std::filesystem::path path, Model model);

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    void setFault(Fault fault);
    void setPlugged(bool plugged);
    void awaitLastClose();
    [[nodiscard]] int descriptors() const;
    [[nodiscard]] bool isStreaming() const;
    [[nodiscard]] int framesServed() const;
    [[nodiscard]] int framesPerSecond() const;
    [[nodiscard]] std::map<unsigned, int> controls() const;

    int open();
    [[nodiscard]] bool has(int descriptor) const;
    void forget(int descriptor);
    int control(int descriptor, unsigned long request, void* argument);
    void noteMapping(int descriptor, off_t offset, void* memory);

private:
    struct Handle {
        bool isDead = false;
        bool isStreaming = false;
        /// Two planes each. A handle with buffers owns the camera.
        std::vector<std::array<void*, 2>> buffers;
        std::deque<unsigned> queued;
        std::size_t filled = 0; ///< How many of the queued buffers hold a frame.
    };

    int configure(int descriptor, unsigned long request, void* argument);
    void describe(v4l2_capability& capability) const;
    int setFormat(v4l2_format& format);
    void describe(v4l2_buffer& buffer) const;
    int adjust(unsigned long request, void* argument);
    [[nodiscard]] bool isMultiPlanar() const { return model_.formats == Formats::multiPlanar; }
    int dequeue(int descriptor, v4l2_buffer& buffer);
    [[nodiscard]] bool isOwnedByAnother(int descriptor) const;
    void setTimers() const;

    const std::filesystem::path path_;
    const Model model_;
    const Catalogue catalogue_{model_.formats};

    mutable std::mutex mutex_;
    std::condition_variable changed_;
    std::map<int, Handle> handles_;
    v4l2_pix_format format_ = catalogue_.nearestTo(0, 0, 0);
    unsigned framesPerSecond_ = 10;
    std::map<unsigned, int> controls_;
    Fault fault_ = Fault::none;
    bool plugged_ = false;
    int opening_ = 0;
    int framesServed_ = 0;
};

} // namespace sudokucam::fake_camera

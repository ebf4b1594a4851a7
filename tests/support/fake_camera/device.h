#pragma once

#include "fake_camera/fake_camera.h"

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

    int open();
    [[nodiscard]] bool has(int descriptor) const;
    void forget(int descriptor);
    int control(int descriptor, unsigned long request, void* argument);
    void noteMapping(int descriptor, off_t offset, void* memory);

private:
    struct Handle {
        bool isDead = false;
        bool isStreaming = false;
        std::vector<void*> buffers; ///< Whoever has some owns the camera.
        std::deque<unsigned> queued;
    };

    int configure(int descriptor, unsigned long request, void* argument);
    void describe(v4l2_capability& capability) const;
    [[nodiscard]] std::vector<std::uint32_t> pixelFormats() const;
    int listFormat(v4l2_fmtdesc& entry) const;
    int listSize(v4l2_frmsizeenum& entry) const;
    void setFormat(const v4l2_pix_format& wanted);
    int dequeue(int descriptor, v4l2_buffer& buffer);
    [[nodiscard]] bool isOwnedByAnother(int descriptor) const;
    void setTimers() const;

    const std::filesystem::path path_;
    const Model model_;

    mutable std::mutex mutex_;
    std::condition_variable changed_;
    std::map<int, Handle> handles_;
    v4l2_pix_format format_{};
    Fault fault_ = Fault::none;
    bool plugged_ = false;
    int opening_ = 0;
    int framesServed_ = 0;
};

} // namespace sudokucam::fake_camera

#include "fake_camera/device.h"

#include "fake_camera/frame_bytes.h"

#include <sys/timerfd.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

namespace sudokucam::fake_camera {
namespace {

constexpr long kFrameNanoseconds = 1'000'000'000 / 30;
constexpr unsigned kBufferSpacing = 1 << 24; // between the offsets at which buffers are mapped

/// Smallest first.
std::vector<v4l2_frmsize_discrete> frameSizesOf(std::uint32_t pixelFormat) {
    if (pixelFormat == V4L2_PIX_FMT_MJPEG) {
        return {{640, 480}, {1280, 720}, {1920, 1080}};
    }
    return {{640, 480}};
}

} // namespace

Device::Device(std::filesystem::path path, Model model) : path_(std::move(path)), model_(std::move(model)) {
    setFormat({});
}

void Device::setFault(Fault fault) {
    const std::lock_guard lock(mutex_);
    fault_ = fault;
    setTimers();
    changed_.notify_all();
}

void Device::setPlugged(bool plugged) {
    const std::lock_guard lock(mutex_);
    plugged_ = plugged;
    for (auto& [descriptor, handle] : handles_) {
        handle.isDead = handle.isDead || !plugged;
    }
    setTimers();
    changed_.notify_all();
}

void Device::awaitLastClose() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return handles_.empty() && opening_ == 0; });
}

int Device::descriptors() const {
    const std::lock_guard lock(mutex_);
    return static_cast<int>(handles_.size()) + opening_;
}

bool Device::isStreaming() const {
    const std::lock_guard lock(mutex_);
    return std::any_of(handles_.begin(), handles_.end(),
                       [](const auto& entry) { return entry.second.isStreaming && !entry.second.isDead; });
}

int Device::framesServed() const {
    const std::lock_guard lock(mutex_);
    return framesServed_;
}

int Device::open() {
    std::unique_lock lock(mutex_);
    ++opening_;
    changed_.wait(lock, [this] { return fault_ != Fault::slowToOpen || !plugged_; });
    --opening_;
    changed_.notify_all();
    if (!plugged_ || fault_ == Fault::denied) {
        return plugged_ ? -EACCES : -ENODEV;
    }
    const int descriptor = timerfd_create(CLOCK_MONOTONIC, TFD_NONBLOCK | TFD_CLOEXEC);
    if (descriptor < 0) {
        return -errno;
    }
    handles_[descriptor] = {};
    return descriptor;
}

bool Device::has(int descriptor) const {
    const std::lock_guard lock(mutex_);
    return handles_.contains(descriptor);
}

void Device::forget(int descriptor) {
    const std::lock_guard lock(mutex_);
    handles_.erase(descriptor);
    changed_.notify_all();
}

void Device::noteMapping(int descriptor, off_t offset, void* memory) {
    const std::lock_guard lock(mutex_);
    handles_.at(descriptor).buffers.at(offset / kBufferSpacing) = memory;
}

int Device::control(int descriptor, unsigned long request, void* argument) {
    if (request == VIDIOC_DQBUF) {
        return dequeue(descriptor, *static_cast<v4l2_buffer*>(argument));
    }
    const std::lock_guard lock(mutex_);
    if (handles_.at(descriptor).isDead) {
        return -ENODEV;
    }
    if (request == VIDIOC_QUERYCAP) {
        describe(*static_cast<v4l2_capability*>(argument));
        return 0;
    }
    if (model_.formats == Formats::metadata) {
        return -EINVAL;
    }
    if ((request == VIDIOC_S_FMT || request == VIDIOC_REQBUFS) && isOwnedByAnother(descriptor)) {
        return -EBUSY;
    }
    return configure(descriptor, request, argument);
}

int Device::configure(int descriptor, unsigned long request, void* argument) {
    Handle& handle = handles_.at(descriptor);
    switch (request) {
    case VIDIOC_ENUM_FMT:
        return listFormat(*static_cast<v4l2_fmtdesc*>(argument));
    case VIDIOC_ENUM_FRAMESIZES:
        return listSize(*static_cast<v4l2_frmsizeenum*>(argument));
    case VIDIOC_S_FMT:
        setFormat(static_cast<v4l2_format*>(argument)->fmt.pix);
        [[fallthrough]];
    case VIDIOC_G_FMT:
        static_cast<v4l2_format*>(argument)->fmt.pix = format_;
        return 0;
    case VIDIOC_S_PARM:
    case VIDIOC_G_PARM:
        static_cast<v4l2_streamparm*>(argument)->parm.capture.timeperframe = {1, 30};
        return 0;
    case VIDIOC_REQBUFS:
        handle.buffers.assign(static_cast<v4l2_requestbuffers*>(argument)->count, nullptr);
        handle.queued.clear();
        return 0;
    case VIDIOC_QUERYBUF: {
        auto& buffer = *static_cast<v4l2_buffer*>(argument);
        buffer.length = format_.sizeimage;
        buffer.m.offset = buffer.index * kBufferSpacing;
        return 0;
    }
    case VIDIOC_QBUF:
        handle.queued.push_back(static_cast<v4l2_buffer*>(argument)->index);
        return 0;
    case VIDIOC_STREAMON:
    case VIDIOC_STREAMOFF:
        handle.isStreaming = request == VIDIOC_STREAMON;
        setTimers();
        return 0;
    default:
        return -ENOTTY;
    }
}

void Device::describe(v4l2_capability& capability) const {
    capability = {};
    model_.name.copy(reinterpret_cast<char*>(capability.card), sizeof capability.card - 1);
    // As in a real webcam, only device_caps tells its two nodes apart.
    capability.capabilities =
        V4L2_CAP_VIDEO_CAPTURE | V4L2_CAP_META_CAPTURE | V4L2_CAP_STREAMING | V4L2_CAP_DEVICE_CAPS;
    capability.device_caps =
        V4L2_CAP_STREAMING |
        (model_.formats == Formats::metadata ? V4L2_CAP_META_CAPTURE : V4L2_CAP_VIDEO_CAPTURE);
}

std::vector<std::uint32_t> Device::pixelFormats() const {
    if (model_.formats == Formats::mjpegAndYuyv) {
        return {V4L2_PIX_FMT_YUYV, V4L2_PIX_FMT_MJPEG};
    }
    return {model_.formats == Formats::unreadable ? V4L2_PIX_FMT_H264 : V4L2_PIX_FMT_YUYV};
}

int Device::listFormat(v4l2_fmtdesc& entry) const {
    if (entry.index >= pixelFormats().size()) {
        return -EINVAL;
    }
    entry.pixelformat = pixelFormats()[entry.index];
    entry.flags = entry.pixelformat == V4L2_PIX_FMT_YUYV ? 0 : V4L2_FMT_FLAG_COMPRESSED;
    return 0;
}

int Device::listSize(v4l2_frmsizeenum& entry) const {
    const auto sizes = frameSizesOf(entry.pixel_format);
    if (std::ranges::count(pixelFormats(), entry.pixel_format) == 0 || entry.index >= sizes.size()) {
        return -EINVAL;
    }
    entry.type = V4L2_FRMSIZE_TYPE_DISCRETE;
    entry.discrete = sizes[entry.index];
    return 0;
}

/// A driver never refuses a format: it answers with the nearest that it has.
void Device::setFormat(const v4l2_pix_format& wanted) {
    format_ = {};
    const bool isOffered = std::ranges::count(pixelFormats(), wanted.pixelformat) > 0;
    format_.pixelformat = isOffered ? wanted.pixelformat : pixelFormats().front();
    for (const v4l2_frmsize_discrete size : frameSizesOf(format_.pixelformat)) {
        if (format_.width == 0 || (size.width <= wanted.width && size.height <= wanted.height)) {
            format_.width = size.width;
            format_.height = size.height;
        }
    }
    format_.field = V4L2_FIELD_NONE;
    format_.bytesperline = format_.width * 2;
    format_.sizeimage = format_.bytesperline * format_.height;
}

int Device::dequeue(int descriptor, v4l2_buffer& buffer) {
    std::unique_lock lock(mutex_);
    Handle& handle = handles_.at(descriptor);
    if (handle.isDead || !handle.isStreaming) {
        return handle.isDead ? -ENODEV : -EINVAL;
    }
    std::uint64_t ticks = 0;
    if (::read(descriptor, &ticks, sizeof ticks) < 0 || handle.queued.empty()) {
        return -EAGAIN;
    }
    buffer.index = handle.queued.front();
    handle.queued.pop_front();
    buffer.length = format_.sizeimage;
    buffer.sequence = framesServed_++;
    void* memory = handle.buffers.at(buffer.index);
    const v4l2_pix_format format = format_;
    const Fault fault = fault_;
    lock.unlock(); // the film may well open files

    const auto index = static_cast<int>(buffer.sequence);
    const cv::Mat3b picture = model_.film ? model_.film(index) : cv::Mat3b(1, 1, cv::Vec3b::all(128));
    const std::vector<uchar> bytes = model_.recording && format.pixelformat == V4L2_PIX_FMT_MJPEG
                                         ? model_.recording(index)
                                         : frameBytes(picture, format, fault);
    buffer.bytesused = std::min<std::size_t>(bytes.size(), buffer.length);
    std::copy_n(bytes.begin(), buffer.bytesused, static_cast<uchar*>(memory));
    return 0;
}

bool Device::isOwnedByAnother(int descriptor) const {
    return fault_ == Fault::busy ||
           std::any_of(handles_.begin(), handles_.end(), [descriptor](const auto& entry) {
               return entry.first != descriptor && !entry.second.isDead && !entry.second.buffers.empty();
           });
}

void Device::setTimers() const {
    for (const auto& [descriptor, handle] : handles_) {
        // A dead descriptor ticks too, which wakes a reader that waits on it.
        const bool ticks = handle.isDead || (handle.isStreaming && fault_ != Fault::stalled);
        const timespec period{0, ticks ? kFrameNanoseconds : 0};
        const itimerspec timer{period, period};
        timerfd_settime(descriptor, 0, &timer, nullptr);
    }
}

} // namespace sudokucam::fake_camera

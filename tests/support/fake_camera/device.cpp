#include "fake_camera/device.h"

#include "fake_camera/frame_bytes.h"

#include <sys/timerfd.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

namespace sudokucam::fake_camera {
namespace {

constexpr unsigned kBufferSpacing = 1 << 24; // between the offsets at which planes are mapped

struct ControlRange {
    int least = 0;
    int most = 0;
    int first = 0;
};

const std::map<unsigned, ControlRange> kControls{
    {V4L2_CID_FOCUS_AUTO, {0, 1, 1}},
    {V4L2_CID_FOCUS_ABSOLUTE, {0, 250, 20}},
    {V4L2_CID_EXPOSURE_AUTO, {0, 3, V4L2_EXPOSURE_APERTURE_PRIORITY}},
    {V4L2_CID_EXPOSURE_ABSOLUTE, {3, 2047, 250}}};

std::size_t takeTicks(int descriptor) {
    std::uint64_t ticks = 0;
    return ::read(descriptor, &ticks, sizeof ticks) < 0 ? 0 : ticks;
}

} // namespace

Device::Device(std::filesystem::path path, Model model) : path_(std::move(path)), model_(std::move(model)) {
    for (const auto& [id, range] : kControls) {
        if (model_.hasControls) {
            controls_[id] = range.first;
        }
    }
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

int Device::framesPerSecond() const {
    const std::lock_guard lock(mutex_);
    return static_cast<int>(framesPerSecond_);
}

std::map<unsigned, int> Device::controls() const {
    const std::lock_guard lock(mutex_);
    return controls_;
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
    handles_.at(descriptor).buffers.at(offset / kBufferSpacing / 2).at(offset / kBufferSpacing % 2) = memory;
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
        return catalogue_.listFormat(*static_cast<v4l2_fmtdesc*>(argument));
    case VIDIOC_ENUM_FRAMESIZES:
        return catalogue_.listSize(*static_cast<v4l2_frmsizeenum*>(argument));
    case VIDIOC_ENUM_FRAMEINTERVALS:
        return catalogue_.listInterval(*static_cast<v4l2_frmivalenum*>(argument));
    case VIDIOC_S_FMT:
        return setFormat(*static_cast<v4l2_format*>(argument));
    case VIDIOC_S_PARM: {
        const v4l2_fract wanted = static_cast<v4l2_streamparm*>(argument)->parm.capture.timeperframe;
        framesPerSecond_ =
            std::min(wanted.denominator / wanted.numerator, catalogue_.fastestRate(format_.pixelformat));
        return 0;
    }
    case VIDIOC_REQBUFS:
        handle.buffers.assign(static_cast<v4l2_requestbuffers*>(argument)->count, {});
        handle.queued.clear();
        return 0;
    case VIDIOC_QUERYBUF:
        describe(*static_cast<v4l2_buffer*>(argument));
        return 0;
    case VIDIOC_QBUF:
        handle.queued.push_back(static_cast<v4l2_buffer*>(argument)->index);
        return 0;
    case VIDIOC_STREAMON:
        if (fault_ == Fault::fullBus ||
            (fault_ == Fault::narrowBus &&
             (format_.pixelformat != V4L2_PIX_FMT_MJPEG || format_.width > 640))) {
            return -ENOSPC;
        }
        [[fallthrough]];
    case VIDIOC_STREAMOFF:
        handle.isStreaming = request == VIDIOC_STREAMON;
        setTimers();
        return 0;
    default:
        return adjust(request, argument);
    }
}

void Device::describe(v4l2_capability& capability) const {
    capability = {};
    model_.name.copy(reinterpret_cast<char*>(capability.card), sizeof capability.card - 1);
    // As in a real webcam, only device_caps tells its two nodes apart.
    capability.capabilities =
        V4L2_CAP_VIDEO_CAPTURE | V4L2_CAP_META_CAPTURE | V4L2_CAP_STREAMING | V4L2_CAP_DEVICE_CAPS;
    const std::uint32_t capture = isMultiPlanar() ? V4L2_CAP_VIDEO_CAPTURE_MPLANE : V4L2_CAP_VIDEO_CAPTURE;
    const std::uint32_t ability = fault_ == Fault::noWriter ? V4L2_CAP_VIDEO_OUTPUT : capture;
    capability.device_caps = V4L2_CAP_STREAMING |
                             (model_.formats == Formats::metadata ? V4L2_CAP_META_CAPTURE : ability) |
                             (model_.formats == Formats::rawSensor ? V4L2_CAP_IO_MC : 0);
}

void Device::describe(v4l2_buffer& buffer) const {
    if (!isMultiPlanar()) {
        buffer.length = format_.sizeimage;
        buffer.m.offset = buffer.index * 2 * kBufferSpacing;
        return;
    }
    buffer.length = 2;
    for (unsigned plane = 0; plane < buffer.length; ++plane) {
        buffer.m.planes[plane].length = format_.sizeimage;
        buffer.m.planes[plane].m.mem_offset = (buffer.index * 2 + plane) * kBufferSpacing;
    }
}

int Device::setFormat(v4l2_format& format) {
    if (V4L2_TYPE_IS_MULTIPLANAR(format.type) != isMultiPlanar()) {
        return -EINVAL;
    }
    // The single-planar and multi-planar structs begin with the same fields.
    format_ = catalogue_.nearestTo(format.fmt.pix.pixelformat, format.fmt.pix.width, format.fmt.pix.height);
    format.fmt.pix = format_;
    if (isMultiPlanar()) {
        format.fmt.pix_mp.num_planes = 2;
        format.fmt.pix_mp.plane_fmt[0].bytesperline = format.fmt.pix_mp.plane_fmt[1].bytesperline =
            format_.bytesperline;
    }
    return 0;
}

int Device::adjust(unsigned long request, void* argument) {
    if (request != VIDIOC_QUERYCTRL && request != VIDIOC_G_CTRL && request != VIDIOC_S_CTRL) {
        return -ENOTTY;
    }
    const unsigned id = *static_cast<std::uint32_t*>(argument); // the first field of both structs
    if (!controls_.contains(id)) {
        return -EINVAL;
    }
    if (request == VIDIOC_QUERYCTRL) {
        static_cast<v4l2_queryctrl*>(argument)->minimum = kControls.at(id).least;
        static_cast<v4l2_queryctrl*>(argument)->maximum = kControls.at(id).most;
        return 0;
    }
    int& value = static_cast<v4l2_control*>(argument)->value;
    // Like real webcams, refuse a value in automatic mode, and refuse fully automatic exposure.
    const bool isRefused =
        (id == V4L2_CID_FOCUS_ABSOLUTE && controls_[V4L2_CID_FOCUS_AUTO] != 0) ||
        (id == V4L2_CID_EXPOSURE_ABSOLUTE && controls_[V4L2_CID_EXPOSURE_AUTO] != V4L2_EXPOSURE_MANUAL) ||
        (id == V4L2_CID_EXPOSURE_AUTO && value == V4L2_EXPOSURE_AUTO);
    if (request == VIDIOC_G_CTRL) {
        value = controls_[id];
    } else if (isRefused) {
        return -EACCES;
    }
    controls_[id] = value;
    return 0;
}

int Device::dequeue(int descriptor, v4l2_buffer& buffer) {
    std::unique_lock lock(mutex_);
    Handle& handle = handles_.at(descriptor);
    if (handle.isDead || !handle.isStreaming) {
        return handle.isDead ? -ENODEV : -EINVAL;
    }
    handle.filled = std::min(handle.filled + takeTicks(descriptor), handle.queued.size());
    if (handle.filled == 0) {
        return -EAGAIN;
    }
    --handle.filled;
    buffer.index = handle.queued.front();
    handle.queued.pop_front();
    describe(buffer);
    buffer.sequence = framesServed_++;
    buffer.flags = fault_ == Fault::flaggedFrames ? V4L2_BUF_FLAG_ERROR : 0;
    const std::array<void*, 2> memory = handle.buffers.at(buffer.index);
    const v4l2_pix_format format = format_;
    const Fault fault = fault_;
    lock.unlock(); // the `film` callback may open files

    const auto index = static_cast<int>(buffer.sequence);
    const cv::Mat3b picture = model_.film ? model_.film(index) : cv::Mat3b(1, 1, cv::Vec3b::all(128));
    const bool isRecorded = model_.recording && format.pixelformat == V4L2_PIX_FMT_MJPEG;
    const std::vector<uchar> bytes =
        isRecorded ? model_.recording(index) : frameBytes(picture, format, fault);
    const std::size_t first = std::min<std::size_t>(
        bytes.size(), isMultiPlanar() ? format.bytesperline * format.height : format.sizeimage);
    std::copy_n(bytes.begin(), first, static_cast<uchar*>(memory[0]));
    (isMultiPlanar() ? buffer.m.planes[0].bytesused : buffer.bytesused) = first;
    if (isMultiPlanar()) {
        buffer.m.planes[1].bytesused = bytes.size() - first;
        std::copy_n(bytes.data() + first, bytes.size() - first, static_cast<uchar*>(memory[1]));
    }
    if (!isRecorded) {
        takeTicks(descriptor); // rendering time must not count as the reader falling behind
    }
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
        const timespec period{0, ticks ? 1'000'000'000L / framesPerSecond_ : 0};
        const itimerspec timer{period, period};
        timerfd_settime(descriptor, 0, &timer, nullptr);
    }
}

} // namespace sudokucam::fake_camera

#include "capture/frame_source.h"
#include "capture/platform.h"
#include "capture/v4l2/buffers.h"
#include "capture/v4l2/controls.h"
#include "capture/v4l2/modes.h"

#include <poll.h>

#include <cerrno>

namespace sudokucam::capture {
namespace {

constexpr int kLongestReadMs = 100; // so that the capture thread stays quick to stop
constexpr std::chrono::milliseconds kBuffersStaleAfter{500};

class V4l2Stream final : public CameraStream {
public:
    V4l2Stream(const QString& path, std::chrono::seconds stallTime) : node_(path), stallTime_(stallTime) {}

    std::optional<CameraFault> start(const Mode& mode) {
        const int error = startIn(mode);
        if (error == ENOMEM) {
            throw std::bad_alloc();
        }
        if (error != 0) {
            return faultOfErrno(error, error == EINVAL || error == ENOTTY ? CameraFault::unsupported
                                                                          : CameraFault::stalled);
        }
        controls_.emplace(node_);
        lastRead_ = Clock::now();
        return std::nullopt;
    }

    ReadResult read() override {
        const Clock::time_point begun = Clock::now();
        // After a pause the buffers hold stale frames from when it began, so drop them.
        if (std::optional<Buffers::Filled> stale;
            begun - lastRead_ > kBuffersStaleAfter && takeNewest(stale) == 0 && stale) {
            buffers_.enqueue(stale->index);
        }
        pollfd watched{node_.descriptor(), POLLIN, 0};
        ::poll(&watched, 1, kLongestReadMs);
        std::optional<Buffers::Filled> newest;
        const int error = takeNewest(newest);
        lastRead_ = Clock::now();
        silence_ = newest ? Clock::duration() : silence_ + (lastRead_ - begun);
        if (error != 0 || silence_ > stallTime_) {
            return {{}, faultOfErrno(error, CameraFault::stalled)};
        }
        return newest ? damagedFrames_.record(decode(*newest)) : ReadResult{};
    }

    [[nodiscard]] ControlStates controls() const override { return controls_.value().states(); }
    void adjust(const ControlSettings& settings) override { controls_.value().adjust(settings); }

private:
    /// Returns 0 or an errno. The driver may substitute the nearest format that it supports.
    int startIn(const Mode& mode) {
        v4l2_format format{};
        format.type = node_.bufferType();
        const auto negotiate = [&](auto& pixels) {
            pixels.pixelformat = mode.pixelFormat;
            pixels.width = mode.size.width();
            pixels.height = mode.size.height();
            const int error = node_.ask(VIDIOC_S_FMT, &format);
            pixelFormat_ = pixels.pixelformat;
            size_ = cv::Size(static_cast<int>(pixels.width), static_cast<int>(pixels.height));
            return error == 0 && !preferenceOf(pixelFormat_) ? EINVAL : error;
        };
        if (const int error =
                node_.isMultiPlanar() ? negotiate(format.fmt.pix_mp) : negotiate(format.fmt.pix)) {
            return error;
        }
        for (std::size_t plane = 0; plane < strides_.size(); ++plane) {
            strides_[plane] = node_.isMultiPlanar() ? format.fmt.pix_mp.plane_fmt[plane].bytesperline
                                                    : format.fmt.pix.bytesperline;
        }
        v4l2_streamparm rate{};
        rate.type = node_.bufferType();
        rate.parm.capture.timeperframe = mode.interval;
        node_.ask(VIDIOC_S_PARM, &rate); // a camera with a fixed rate just keeps it
        return buffers_.start();
    }

    /// Returns 0 or an errno. Older frames are enqueued again without being decoded.
    int takeNewest(std::optional<Buffers::Filled>& newest) {
        std::vector<unsigned> older;
        int error = 0;
        for (Buffers::Filled next;
             older.size() < buffers_.count() && (error = buffers_.dequeue(next)) == 0;) {
            if (newest) {
                older.push_back(newest->index);
            }
            newest = next;
        }
        for (const unsigned index : older) {
            buffers_.enqueue(index);
        }
        return error == EAGAIN || newest ? 0 : error;
    }

    cv::Mat3b decode(Buffers::Filled& filled) {
        for (std::size_t plane = 0; plane < filled.planes.size(); ++plane) {
            filled.planes[plane].stride = strides_[plane];
        }
        cv::Mat3b frame =
            filled.isFlaggedAsDamaged ? cv::Mat3b() : decodeFrame(pixelFormat_, size_, filled.planes);
        buffers_.enqueue(filled.index);
        return frame;
    }

    Node node_;
    Buffers buffers_{node_};
    /// Restored before the buffers are freed, which lets another program take the camera.
    std::optional<Controls> controls_;
    std::uint32_t pixelFormat_ = 0;
    cv::Size size_;
    std::array<std::size_t, VIDEO_MAX_PLANES> strides_{};
    DamagedFrameCounter damagedFrames_;
    std::chrono::seconds stallTime_;
    Clock::time_point lastRead_;
    Clock::duration silence_{}; ///< Time spent waiting since the last frame.
};

/// Goes on to a camera's next mode when one lacks the bandwidth, or has given only damaged frames.
class ModeSearch final : public CameraStream {
public:
    ModeSearch(QString path, std::vector<Mode> ranked, std::chrono::seconds stallTime)
        : path_(std::move(path)), untried_(std::move(ranked)), stallTime_(stallTime) {}

    /// There must be a mode left.
    std::optional<CameraFault> startNext() {
        std::optional<CameraFault> fault;
        do {
            mode_ = untried_.front();
            untried_.erase(untried_.begin());
            stream_.reset();
            stream_ = std::make_unique<V4l2Stream>(path_, stallTime_);
            fault = stream_->start(mode_);
        } while (fault == CameraFault::noBandwidth && !untried_.empty());
        return fault;
    }

    ReadResult read() override {
        ReadResult result = stream_->read();
        if (!result.frame.empty()) {
            untried_.clear();
        }
        if (result.fault != CameraFault::garbled || untried_.empty() ||
            ++garbledModes_ == kMostGarbledModes) {
            return result;
        }
        // The pixel format is more likely at fault than the size, so try other formats first.
        std::stable_partition(untried_.begin(), untried_.end(),
                              [&](const Mode& mode) { return mode.pixelFormat != mode_.pixelFormat; });
        return startNext() ? result : ReadResult{};
    }

    [[nodiscard]] ControlStates controls() const override { return stream_->controls(); }
    void adjust(const ControlSettings& settings) override { stream_->adjust(settings); }

private:
    static constexpr int kMostGarbledModes = 4; ///< Each takes about a second to detect.

    QString path_;
    std::vector<Mode> untried_;
    std::chrono::seconds stallTime_;
    Mode mode_;
    std::unique_ptr<V4l2Stream> stream_;
    int garbledModes_ = 0;
};

} // namespace

OpenedCamera openCamera(const QString& path, QSize size, std::chrono::seconds stallTime) {
    std::vector<Mode> modes;
    if (const Node node(path); node.fault() || (modes = listModes(node)).empty()) {
        return {nullptr, node.fault().value_or(CameraFault::unsupported)};
    }
    auto search = std::make_unique<ModeSearch>(path, rankModes(std::move(modes), size), stallTime);
    if (const std::optional<CameraFault> fault = search->startNext()) {
        return {nullptr, *fault};
    }
    return {std::move(search)};
}

} // namespace sudokucam::capture

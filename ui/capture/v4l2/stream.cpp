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

    std::optional<CameraFault> start(QSize size) {
        if (node_.fault()) {
            return node_.fault();
        }
        const std::vector<Mode> modes = listModes(node_);
        const int error = modes.empty() ? EINVAL : startIn(chooseMode(modes, size));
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

    Reading read() override {
        const Clock::time_point begun = Clock::now();
        // After a pause the buffers hold the pictures from its beginning.
        if (std::optional<Buffers::Filled> stale;
            begun - lastRead_ > kBuffersStaleAfter && takeNewest(stale) == 0 && stale) {
            buffers_.giveBack(stale->index);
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
        return newest ? damage_.judge(decode(*newest)) : Reading{};
    }

    [[nodiscard]] ControlStates controls() const override { return controls_.value().states(); }
    void adjust(const ControlSettings& settings) override { controls_.value().adjust(settings); }

private:
    /// 0 or an errno. A driver answers with the nearest format that it has.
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
        node_.ask(VIDIOC_S_PARM, &rate); // one that cannot choose keeps its own
        return buffers_.start();
    }

    /// 0 or an errno. Older frames go back undecoded.
    int takeNewest(std::optional<Buffers::Filled>& newest) {
        std::vector<unsigned> older;
        int error = 0;
        for (Buffers::Filled next; older.size() < buffers_.count() && (error = buffers_.take(next)) == 0;) {
            if (newest) {
                older.push_back(newest->index);
            }
            newest = next;
        }
        for (const unsigned index : older) {
            buffers_.giveBack(index);
        }
        return error == EAGAIN || newest ? 0 : error;
    }

    cv::Mat3b decode(Buffers::Filled& filled) {
        for (std::size_t plane = 0; plane < filled.planes.size(); ++plane) {
            filled.planes[plane].stride = strides_[plane];
        }
        cv::Mat3b frame =
            filled.isFlaggedAsDamaged ? cv::Mat3b() : decodeFrame(pixelFormat_, size_, filled.planes);
        buffers_.giveBack(filled.index);
        return frame;
    }

    Node node_;
    Buffers buffers_{node_};
    std::optional<Controls> controls_; ///< Put back before the buffers go, and another reader can come.
    std::uint32_t pixelFormat_ = 0;
    cv::Size size_;
    std::array<std::size_t, VIDEO_MAX_PLANES> strides_{};
    DamageCount damage_;
    std::chrono::seconds stallTime_;
    Clock::time_point lastRead_;
    Clock::duration silence_{}; ///< Spent waiting since the last frame.
};

} // namespace

OpenedCamera openCamera(const QString& path, QSize size, std::chrono::seconds stallTime) {
    auto stream = std::make_unique<V4l2Stream>(path, stallTime);
    if (const std::optional<CameraFault> fault = stream->start(size)) {
        return {nullptr, *fault};
    }
    return {std::move(stream)};
}

} // namespace sudokucam::capture

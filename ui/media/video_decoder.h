#pragma once

#include "media/image_frame.h"

#include <QSize>

#include <atomic>
#include <deque>
#include <memory>
#include <optional>

struct AVCodecContext;
struct AVFormatContext;
struct AVFrame;
struct AVPacket;
struct AVStream;
struct SwsContext;

namespace sudokucam::media {

/// The size that the container or the first frame's header states, or an empty one. It decodes nothing, but
/// may use up packets.
QSize readStatedFrameSize(AVFormatContext& demuxer);

/// The first video stream of an open demuxer, wherever that gets its bytes, as upright frames.
class VideoDecoder {
public:
    enum class Use {
        recording,
        live ///< No frame is held back for the sake of decoding several at once.
    };

    /// Null if there is no video that can be decoded. `demuxer` must outlive the result.
    static std::unique_ptr<VideoDecoder> open(AVFormatContext& demuxer, Use use = Use::recording);

    /// Before it is turned upright.
    [[nodiscard]] QSize frameSize() const;
    [[nodiscard]] double framesPerSecond() const;

    /// What the container claims, or 0.
    [[nodiscard]] int frameCount() const;

    /// Decodes the next frame; false once the demuxer ends or fails. Frames that cannot be decoded, or are
    /// beyond the size limit, are left out. A lack of memory throws.
    bool advance();
    /// Of that frame, and fresh each time. Empty for a pixel format that cannot be converted.
    cv::Mat3b pixels();
    /// Of that frame, in seconds.
    [[nodiscard]] std::optional<double> timestamp() const;

    /// The timestamps of the start and the end, if the container states them.
    [[nodiscard]] std::optional<std::pair<double, double>> span() const;

    /// The next advance gives the frame that is on show at that timestamp, or else the first.
    void seek(double seconds);

    struct Free {
        void operator()(AVCodecContext* codec) const;
        void operator()(AVFrame* frame) const;
        void operator()(AVPacket* packet) const;
        void operator()(SwsContext* converter) const;
    };

private:
    VideoDecoder(AVFormatContext& demuxer, AVStream& stream);

    static int allocateFrame(AVCodecContext* codec, AVFrame* frame, int flags);
    bool decodeInto(AVFrame& frame);
    [[nodiscard]] std::optional<double> timestampOf(const AVFrame& frame) const;
    bool decodeAhead();
    void sendNextPacket();
    [[nodiscard]] cv::Mat3b toBgr(const AVFrame& frame);

    AVFormatContext& demuxer_;
    AVStream& stream_;
    Orientation orientation_;
    std::atomic<bool> lacksMemory_ = false; ///< Codecs report that as damage.
    std::unique_ptr<AVCodecContext, Free> codec_;
    std::unique_ptr<AVFrame, Free> frame_;
    std::deque<std::unique_ptr<AVFrame, Free>> ahead_; ///< Decoded while seeking.
    std::unique_ptr<SwsContext, Free> converter_;
    std::unique_ptr<AVFrame, Free> converted_;
};

} // namespace sudokucam::media

#pragma once

#include "media/ffmpeg.h"

#include <QSize>
#include <opencv2/core/mat.hpp>

#include <atomic>
#include <deque>
#include <optional>

namespace sudokucam::media {

/// The frame size of the first video stream, before rotation. Empty while it is not known.
QSize frameSizeOf(const AVFormatContext& demuxer);

/// Decodes the first video stream of an open demuxer, for a file or a network camera, into upright frames.
class VideoDecoder {
public:
    enum class Use {
        recording,
        live ///< No frame threading, which would delay the frames.
    };

    /// Null if there is no video that can be decoded. `demuxer` must outlive the result.
    static std::unique_ptr<VideoDecoder> open(AVFormatContext& demuxer, Use use = Use::recording);

    [[nodiscard]] double framesPerSecond() const;

    /// What the container claims, or 0.
    [[nodiscard]] int frameCount() const;

    /// Decodes the next frame; false once the demuxer ends or fails. Frames that cannot be decoded, or are
    /// beyond the size limit, are left out. A lack of memory throws.
    bool advance();
    /// The current frame, newly allocated. Empty for a pixel format that cannot be converted.
    cv::Mat3b pixels();
    /// The current frame's timestamp, in seconds.
    [[nodiscard]] std::optional<double> timestamp() const;

    /// In seconds, or 0 if the container does not state them.
    [[nodiscard]] double start() const;
    [[nodiscard]] double duration() const;

    /// The next advance gives the frame that is shown at that timestamp, or else the first frame.
    void seek(double seconds);

private:
    VideoDecoder(AVFormatContext& demuxer, AVStream& stream);

    static int allocateFrame(AVCodecContext* codec, AVFrame* frame, int flags);
    bool decodeInto(AVFrame& frame);
    [[nodiscard]] std::optional<double> timestampOf(const AVFrame& frame) const;
    bool decodeAhead();
    void sendNextPacket();

    AVFormatContext& demuxer_;
    AVStream& stream_;
    std::atomic<bool> lacksMemory_ = false; ///< Codecs report a failed allocation as damaged data.
    Owned<AVCodecContext> codec_;
    Owned<AVFrame> frame_;
    std::deque<Owned<AVFrame>> ahead_; ///< Decoded while seeking.
    Owned<SwsContext> converter_;
    Owned<AVFrame> converted_;
};

} // namespace sudokucam::media

#include "media/video_decoder.h"

#include "media/media_file.h"

extern "C" {
#include <libavutil/display.h>
}

#include <opencv2/core.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace sudokucam::media {
namespace {

constexpr double kUsualFramesPerSecond = 30;
/// A variable-rate recording reports its clock's rate instead, which is 1,000 or more.
constexpr double kMostFramesPerSecond = 480;
/// A demuxer usually gets past damaged data, but may also fail on it forever.
constexpr int kMostFaultsInARow = 500;
constexpr double kShortHop = 2; // seconds; up to this far ahead, decoding is quicker than seeking

/// Throws std::bad_alloc for ENOMEM, and returns any other status.
int requireMemory(int status) {
    if (status == AVERROR(ENOMEM)) {
        throw std::bad_alloc();
    }
    return status;
}

AVStream* firstVideoStream(const AVFormatContext& demuxer) {
    const std::span streams(demuxer.streams, demuxer.nb_streams);
    const auto found = std::ranges::find(streams, AVMEDIA_TYPE_VIDEO,
                                         [](const AVStream* stream) { return stream->codecpar->codec_type; });
    return found == streams.end() ? nullptr : *found;
}

/// Null if there is none.
const std::uint8_t* displayMatrixOf(const AVStream& stream) {
#if LIBAVCODEC_VERSION_INT >= AV_VERSION_INT(60, 31, 100)
    const AVPacketSideData* matrix = av_packet_side_data_get(
        stream.codecpar->coded_side_data, stream.codecpar->nb_coded_side_data, AV_PKT_DATA_DISPLAYMATRIX);
    return matrix == nullptr ? nullptr : matrix->data;
#else
    return av_stream_get_side_data(&stream, AV_PKT_DATA_DISPLAYMATRIX, nullptr);
#endif
}

/// A copy, rotated by the stream's display matrix.
cv::Mat3b upright(const cv::Mat& stored, const AVStream& stream) {
    constexpr std::array kRotations{cv::ROTATE_90_COUNTERCLOCKWISE, cv::ROTATE_180, cv::ROTATE_90_CLOCKWISE};
    const auto* matrix = reinterpret_cast<const std::int32_t*>(displayMatrixOf(stream));
    const double degreesLeft = matrix == nullptr ? 0 : av_display_rotation_get(matrix); // within 180 of 0
    const long quarters = std::isnan(degreesLeft) ? 0 : (std::lround(degreesLeft / 90) + 4) % 4;
    cv::Mat turned;
    quarters == 0 ? stored.copyTo(turned) : cv::rotate(stored, turned, kRotations[quarters - 1]);
    return turned;
}

} // namespace

QSize frameSizeOf(const AVFormatContext& demuxer) {
    const AVStream* stream = firstVideoStream(demuxer);
    if (stream == nullptr) {
        return {};
    }
    const AVCodecParserContext* parser = stream->codecpar->width > 0 ? nullptr : av_stream_get_parser(stream);
    return parser != nullptr ? QSize(parser->width, parser->height)
                             : QSize(stream->codecpar->width, stream->codecpar->height);
}

std::unique_ptr<VideoDecoder> VideoDecoder::open(AVFormatContext& demuxer, Use use) {
    AVStream* stream =
        requireMemory(avformat_find_stream_info(&demuxer, nullptr)) < 0 ? nullptr : firstVideoStream(demuxer);
    if (stream == nullptr) {
        return nullptr;
    }
    std::unique_ptr<VideoDecoder> decoder(new VideoDecoder(demuxer, *stream));
    AVCodecContext* codec = decoder->codec_.get();
    if (use == Use::live) {
        codec->thread_type = FF_THREAD_SLICE;
    }
    if (requireMemory(avcodec_parameters_to_context(codec, stream->codecpar)) < 0) {
        return nullptr;
    }
    const int status = avcodec_open2(codec, nullptr, nullptr);
    // EAGAIN means that there was no memory for the stacks of the decoder's threads.
    return requireMemory(status == AVERROR(EAGAIN) ? AVERROR(ENOMEM) : status) < 0 ? nullptr
                                                                                   : std::move(decoder);
}

int VideoDecoder::allocateFrame(AVCodecContext* codec, AVFrame* frame, int flags) {
    const int status = avcodec_default_get_buffer2(codec, frame, flags);
    if (status == AVERROR(ENOMEM)) {
        static_cast<VideoDecoder*>(codec->opaque)->lacksMemory_ = true;
    }
    return status;
}

VideoDecoder::VideoDecoder(AVFormatContext& demuxer, AVStream& stream)
    : demuxer_(demuxer), stream_(stream),
      codec_(owned(avcodec_alloc_context3(avcodec_find_decoder(stream.codecpar->codec_id)))),
      frame_(owned(av_frame_alloc())) {
    codec_->opaque = this;
    codec_->get_buffer2 = allocateFrame;
    codec_->pkt_timebase = stream.time_base;
    codec_->thread_count = 0; // as many as suit the machine
    codec_->max_pixels = kLargestPicturePixels;
}

double VideoDecoder::framesPerSecond() const {
    for (const AVRational rate :
         {stream_.avg_frame_rate, av_guess_frame_rate(&demuxer_, &stream_, nullptr)}) {
        if (rate.den > 0 && rate.num > 0 && av_q2d(rate) <= kMostFramesPerSecond) {
            return av_q2d(rate);
        }
    }
    return kUsualFramesPerSecond;
}

int VideoDecoder::frameCount() const {
    const double count =
        stream_.nb_frames > 0 ? static_cast<double>(stream_.nb_frames) : duration() * framesPerSecond();
    return static_cast<int>(std::lround(std::clamp(count, 0., 1e9)));
}

std::optional<double> VideoDecoder::timestamp() const {
    return timestampOf(*frame_);
}

std::optional<double> VideoDecoder::timestampOf(const AVFrame& frame) const {
    const std::int64_t ticks = frame.best_effort_timestamp;
    return ticks == AV_NOPTS_VALUE ? std::nullopt
                                   : std::optional(static_cast<double>(ticks) * av_q2d(stream_.time_base));
}

double VideoDecoder::start() const {
    return static_cast<double>(demuxer_.start_time == AV_NOPTS_VALUE ? 0 : demuxer_.start_time) /
           AV_TIME_BASE;
}

double VideoDecoder::duration() const {
    return std::max(static_cast<double>(demuxer_.duration) / AV_TIME_BASE, 0.);
}

void VideoDecoder::seek(double seconds) {
    const auto isDue = [&](const Owned<AVFrame>& frame) {
        return timestampOf(*frame).value_or(HUGE_VAL) <= seconds;
    };
    if (isDue(frame_) && seconds - timestamp().value() < kShortHop) {
        ahead_.push_front(owned(av_frame_clone(frame_.get())));
    } else {
        // Without an index a demuxer lands anywhere, and the next key frame may come too late.
        for (const double lead : {0., kShortHop, 10 * kShortHop, 100 * kShortHop}) {
            const auto ticks = static_cast<std::int64_t>((seconds - lead) / av_q2d(stream_.time_base));
            const std::int64_t first = stream_.start_time == AV_NOPTS_VALUE ? 0 : stream_.start_time;
            avformat_seek_file(&demuxer_, stream_.index, INT64_MIN, std::max(ticks, first),
                               std::max(ticks, first), 0);
            avcodec_flush_buffers(codec_.get());
            ahead_.clear();
            if (decodeAhead() && isDue(ahead_.front())) {
                break;
            }
        }
    }
    while (!ahead_.empty() && (ahead_.size() > 1 || decodeAhead()) && isDue(ahead_[1])) {
        ahead_.pop_front();
    }
}

bool VideoDecoder::decodeAhead() {
    auto frame = owned(av_frame_alloc());
    if (!decodeInto(*frame)) {
        return false;
    }
    ahead_.push_back(std::move(frame));
    return true;
}

bool VideoDecoder::advance() {
    if (ahead_.empty()) {
        return decodeInto(*frame_);
    }
    frame_ = std::move(ahead_.front());
    ahead_.pop_front();
    return true;
}

bool VideoDecoder::decodeInto(AVFrame& frame) {
    for (int faults = 0; faults < kMostFaultsInARow;) {
        const int status = avcodec_receive_frame(codec_.get(), &frame);
        if (requireMemory(lacksMemory_ ? AVERROR(ENOMEM) : status) >= 0) {
            return true;
        }
        if (status == AVERROR_EOF) {
            break;
        }
        if (status == AVERROR(EAGAIN)) {
            sendNextPacket();
        } else {
            ++faults;
        }
    }
    return false;
}

void VideoDecoder::sendNextPacket() {
    for (int faults = 0; faults < kMostFaultsInARow;) {
        const auto packet = owned(av_packet_alloc());
        const int status = requireMemory(av_read_frame(&demuxer_, packet.get()));
        if (status == AVERROR_INVALIDDATA || status == AVERROR(EAGAIN)) {
            ++faults;
        } else if (status < 0) {
            break;
        } else if (packet->stream_index == stream_.index && packet->size > 0) {
            requireMemory(avcodec_send_packet(codec_.get(), packet.get()));
            return;
        }
    }
    // A null packet drains the frames that the codec has buffered.
    avcodec_send_packet(codec_.get(), nullptr);
}

cv::Mat3b VideoDecoder::pixels() {
    const AVFrame& frame = *frame_;
    converter_.reset(sws_getCachedContext(converter_.release(), frame.width, frame.height,
                                          static_cast<AVPixelFormat>(frame.format), frame.width, frame.height,
                                          AV_PIX_FMT_BGR24, SWS_BICUBIC, nullptr, nullptr, nullptr));
    if (!converter_) {
        requireMemory(sws_isSupportedInput(static_cast<AVPixelFormat>(frame.format)) != 0 ? AVERROR(ENOMEM)
                                                                                          : 0);
        return {};
    }
    // libswscale reads neither the colour space nor the range from the frame.
    const int* matrix = sws_getCoefficients(frame.colorspace);
    constexpr int kUnity = 1 << 16; // of contrast and saturation
    sws_setColorspaceDetails(converter_.get(), matrix,
                             static_cast<int>(frame.color_range == AVCOL_RANGE_JPEG), matrix, 1, 0, kUnity,
                             kUnity);
    // Not straight into the result: libswscale needs rows that are aligned and padded.
    if (!converted_ || converted_->width != frame.width || converted_->height != frame.height) {
        converted_ = owned(av_frame_alloc());
        converted_->format = AV_PIX_FMT_BGR24;
        converted_->width = frame.width;
        converted_->height = frame.height;
        if (av_frame_get_buffer(converted_.get(), 0) < 0) {
            converted_.reset();
            throw std::bad_alloc();
        }
    }
    sws_scale(converter_.get(), frame.data, frame.linesize, 0, frame.height, converted_->data,
              converted_->linesize);
    return upright(cv::Mat(frame.height, frame.width, CV_8UC3, converted_->data[0], converted_->linesize[0]),
                   stream_);
}

} // namespace sudokucam::media

#include "media/video_recorder.h"

#include "media/comment.h"
#include "store/file_access.h"

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libswscale/swscale.h>
}

#include <QCoreApplication>
#include <QFileInfo>
#include <QUuid>

#include <filesystem>

namespace sudokucam::media {
namespace {

constexpr int kQuantiser = 3;            // of 1 to 31; the lower, the finer
constexpr int kLargestRateTerm = 65'535; // MPEG-4 keeps the time base in 16 bits

store::FileError recordingError(const QString& path, const QString& cause) {
    return {path,
            QCoreApplication::translate("VideoRecorder", "the video cannot be written (%1)").arg(cause)};
}

template <typename Object>
Object* allocated(Object* object) {
    return object != nullptr ? object : throw std::bad_alloc();
}

} // namespace

struct VideoRecorder::State {
    State() = default;
    State(const State&) = delete;
    State& operator=(const State&) = delete;
    ~State() {
        if (muxer != nullptr) {
            avio_closep(&muxer->pb);
        }
        avformat_free_context(muxer);
        avcodec_free_context(&encoder);
        sws_freeContext(converter);
        av_frame_free(&frame);
        av_packet_free(&packet);
        QFile::remove(draft);
    }

    QString draft;
    AVFormatContext* muxer = nullptr;
    AVCodecContext* encoder = nullptr;
    SwsContext* converter = nullptr;
    AVFrame* frame = nullptr;
    AVPacket* packet = nullptr;
};

bool namesRecordableVideo(const QString& path) {
    return QStringList{"mp4", "mov", "mkv", "avi"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

VideoRecorder::VideoRecorder(const QString& path, double framesPerSecond, cv::Size frameSize,
                             const QString& comment)
    : path_(path), state_(std::make_unique<State>()) {
    auto& [draft, muxer, encoder, converter, frame, packet] = *state_;
    av_log_set_level(AV_LOG_QUIET);
    draft = path + '.' + QUuid::createUuid().toString(QUuid::Id128).left(8);
    check(avformat_alloc_output_context2(&muxer, nullptr, nullptr, store::nativePath(path).c_str()));
    check(av_dict_set(&muxer->metadata, kCommentField, comment.isEmpty() ? nullptr : qUtf8Printable(comment),
                      0));

    // MPEG-4 part 2 is the one encoder that every build of FFmpeg has.
    encoder = allocated(avcodec_alloc_context3(avcodec_find_encoder(AV_CODEC_ID_MPEG4)));
    encoder->width = frameSize.width / 2 * 2;
    encoder->height = frameSize.height / 2 * 2;
    encoder->pix_fmt = AV_PIX_FMT_YUV420P;
    encoder->time_base = av_inv_q(av_d2q(framesPerSecond, kLargestRateTerm));
    encoder->qmin = encoder->qmax = kQuantiser;
    encoder->flags |= (muxer->oformat->flags & AVFMT_GLOBALHEADER) != 0 ? AV_CODEC_FLAG_GLOBAL_HEADER : 0;
    check(avcodec_open2(encoder, nullptr, nullptr));

    AVStream* stream = allocated(avformat_new_stream(muxer, nullptr));
    stream->time_base = encoder->time_base;
    stream->avg_frame_rate = av_inv_q(encoder->time_base);
    check(avcodec_parameters_from_context(stream->codecpar, encoder));
    check(avio_open(&muxer->pb, store::nativePath(draft).c_str(), AVIO_FLAG_WRITE));
    check(avformat_write_header(muxer, nullptr));

    packet = allocated(av_packet_alloc());
    frame = allocated(av_frame_alloc());
    frame->width = encoder->width;
    frame->height = encoder->height;
    frame->format = encoder->pix_fmt;
    frame->pts = 0;
    check(av_frame_get_buffer(frame, 0));
}

VideoRecorder::~VideoRecorder() = default;

void VideoRecorder::add(const cv::Mat3b& frame) {
    AVFrame& planes = *state_->frame;
    state_->converter = allocated(sws_getCachedContext(
        state_->converter, frame.cols / 2 * 2, frame.rows / 2 * 2, AV_PIX_FMT_BGR24, planes.width,
        planes.height, AV_PIX_FMT_YUV420P, SWS_BICUBIC, nullptr, nullptr, nullptr));
    check(av_frame_make_writable(&planes));
    const std::array<const std::uint8_t*, 4> pixels{frame.data};
    const std::array<int, 4> strides{static_cast<int>(frame.step)};
    sws_scale(state_->converter, pixels.data(), strides.data(), 0, frame.rows / 2 * 2, planes.data,
              planes.linesize);
    check(avcodec_send_frame(state_->encoder, &planes));
    ++planes.pts;
    writePackets();
}

void VideoRecorder::finish() {
    check(avcodec_send_frame(state_->encoder, nullptr));
    writePackets();
    check(av_write_trailer(state_->muxer));
    check(avio_closep(&state_->muxer->pb));
    std::error_code error;
    std::filesystem::rename(store::nativePath(state_->draft), store::nativePath(path_), error);
    if (error) {
        throw recordingError(path_, QString::fromStdString(error.message()));
    }
}

void VideoRecorder::writePackets() {
    int result = 0;
    while ((result = avcodec_receive_packet(state_->encoder, state_->packet)) >= 0) {
        state_->packet->duration = 1;
        av_packet_rescale_ts(state_->packet, state_->encoder->time_base,
                             state_->muxer->streams[0]->time_base);
        check(av_interleaved_write_frame(state_->muxer, state_->packet));
    }
    check(result == AVERROR(EAGAIN) || result == AVERROR_EOF ? 0 : result);
}

void VideoRecorder::check(int result) const {
    if (result < 0) {
        std::array<char, AV_ERROR_MAX_STRING_SIZE> cause{};
        av_strerror(result, cause.data(), cause.size());
        throw recordingError(path_, QString::fromUtf8(cause.data()));
    }
}

} // namespace sudokucam::media

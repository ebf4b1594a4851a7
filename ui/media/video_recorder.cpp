#include "media/video_recorder.h"

#include "media/comment.h"
#include "media/failure.h"
#include "media/ffmpeg.h"
#include "store/file_access.h"

#include <QFileInfo>
#include <QUuid>

#include <filesystem>

namespace sudokucam::media {
namespace {

constexpr int kQuantiser = 3;          // of 1 to 31; the lower, the finer
constexpr AVRational kTick{1, 60'000}; // seconds. MPEG-4 keeps the time base in 16 bits.

store::FileError recordingError(const QString& path, const QString& cause) {
    return {path, MediaText::tr("the video cannot be written (%1)").arg(cause)};
}

} // namespace

struct VideoRecorder::State {
    ~State() {
        file.reset();
        QFile::remove(draft);
    }

    QString draft;
    Owned<AVIOContext> file;
    std::unique_ptr<AVFormatContext, decltype(&avformat_free_context)> muxer{nullptr, avformat_free_context};
    Owned<AVCodecContext> encoder;
    Owned<SwsContext> converter;
    Owned<AVFrame> planes = owned(av_frame_alloc());
    std::int64_t period = 0; ///< Ticks from frame to frame, at the stated rate.
};

bool namesRecordableVideo(const QString& path) {
    return QStringList{"mp4", "mov", "mkv", "avi"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

VideoRecorder::VideoRecorder(const QString& path, double framesPerSecond, cv::Size frameSize,
                             const QString& comment)
    : path_(path), state_(std::make_unique<State>()) {
    auto& [draft, file, muxer, encoder, converter, planes, period] = *state_;
    av_log_set_level(AV_LOG_QUIET);
    AVFormatContext* container = nullptr;
    check(avformat_alloc_output_context2(&container, nullptr, nullptr, store::utf8Path(path).c_str()));
    muxer.reset(container);
    check(av_dict_set(&muxer->metadata, kCommentField, comment.isEmpty() ? nullptr : qUtf8Printable(comment),
                      0));

    // MPEG-4 part 2 is the one encoder that every build of FFmpeg has.
    encoder = owned(avcodec_alloc_context3(avcodec_find_encoder(AV_CODEC_ID_MPEG4)));
    planes->width = encoder->width = frameSize.width / 2 * 2;
    planes->height = encoder->height = frameSize.height / 2 * 2;
    planes->format = encoder->pix_fmt = AV_PIX_FMT_YUV420P;
    encoder->colorspace = AVCOL_SPC_BT470BG; // libswscale's default
    encoder->color_range = AVCOL_RANGE_MPEG;
    encoder->framerate = av_d2q(framesPerSecond, kTick.den);
    // AVI has no timestamps, only a slot per tick. Subdivide a low rate: it may be a variable one's mean.
    const AVRational slot =
        av_inv_q(av_d2q(framesPerSecond * std::max(cvFloor(45 / framesPerSecond), 1), kTick.den));
    encoder->time_base = muxer->oformat->name == std::string_view("avi") ? slot : kTick;
    period = std::max<std::int64_t>(av_rescale_q(1, av_inv_q(encoder->framerate), encoder->time_base), 1);
    encoder->qmin = encoder->qmax = kQuantiser;
    encoder->flags |= (muxer->oformat->flags & AVFMT_GLOBALHEADER) != 0 ? AV_CODEC_FLAG_GLOBAL_HEADER : 0;
    check(avcodec_open2(encoder.get(), nullptr, nullptr));

    AVStream* stream = avformat_new_stream(muxer.get(), nullptr);
    check(stream == nullptr ? AVERROR(ENOMEM)
                            : avcodec_parameters_from_context(stream->codecpar, encoder.get()));
    stream->time_base = encoder->time_base;
    stream->avg_frame_rate = encoder->framerate;
    draft = path + '.' + QUuid::createUuid().toString(QUuid::Id128).left(8);
    check(avio_open(&muxer->pb, store::utf8Path(draft).c_str(), AVIO_FLAG_WRITE));
    file.reset(muxer->pb);
    check(avformat_write_header(muxer.get(), nullptr));
    check(av_frame_get_buffer(planes.get(), 0));
    planes->pts = -period;
}

VideoRecorder::~VideoRecorder() = default;

void VideoRecorder::add(const cv::Mat3b& frame, std::optional<double> seconds) {
    auto& [draft, file, muxer, encoder, converter, planes, period] = *state_;
    converter = owned(sws_getCachedContext(
        converter.release(), frame.cols / 2 * 2, frame.rows / 2 * 2, AV_PIX_FMT_BGR24, planes->width,
        planes->height, AV_PIX_FMT_YUV420P, SWS_BICUBIC | SWS_ACCURATE_RND, nullptr, nullptr, nullptr));
    check(av_frame_make_writable(planes.get()));
    const std::array<const std::uint8_t*, 4> pixels{frame.data};
    const std::array<int, 4> strides{static_cast<int>(frame.step)};
    sws_scale(converter.get(), pixels.data(), strides.data(), 0, frame.rows / 2 * 2, planes->data,
              planes->linesize);
    const std::int64_t stated = seconds ? std::llround(*seconds / av_q2d(encoder->time_base)) : -1;
    planes->pts = stated > std::max<std::int64_t>(planes->pts, -1) ? stated : planes->pts + period;
    check(avcodec_send_frame(encoder.get(), planes.get()));
    writePackets();
}

void VideoRecorder::finish() {
    check(avcodec_send_frame(state_->encoder.get(), nullptr));
    writePackets();
    check(av_write_trailer(state_->muxer.get()));
    check(avio_close(state_->file.release()));
    std::error_code error;
    std::filesystem::rename(store::nativePath(state_->draft), store::nativePath(path_), error);
    if (error) {
        throw recordingError(path_, QString::fromStdString(error.message()));
    }
}

void VideoRecorder::writePackets() {
    const Owned<AVPacket> packet = owned(av_packet_alloc());
    int result = 0;
    while ((result = avcodec_receive_packet(state_->encoder.get(), packet.get())) >= 0) {
        packet->duration = state_->period;
        av_packet_rescale_ts(packet.get(), state_->encoder->time_base, state_->muxer->streams[0]->time_base);
        check(av_interleaved_write_frame(state_->muxer.get(), packet.get()));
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

#include "media/decoders.h"
#include "media/failure.h"
#include "media/video_container.h"
#include "media/video_decoder.h"

namespace sudokucam::media {
namespace {

class VideoFile final : public MediaFile {
public:
    explicit VideoFile(std::unique_ptr<InputFile> file)
        : file_(std::move(file)), container_(file_->path()),
          decoder_(container_.demuxer() == nullptr ? nullptr : VideoDecoder::open(*container_.demuxer())) {
        if (!decoder_) {
            throw unplayable();
        }
    }

    [[nodiscard]] std::optional<double> framesPerSecond() const override {
        return decoder_->framesPerSecond();
    }
    [[nodiscard]] int frameCount() const override { return decoder_->frameCount(); }

    [[nodiscard]] std::optional<double> seconds() const override {
        const std::optional<double> now = decoder_->timestamp();
        return now ? std::optional(*now - decoder_->start()) : std::nullopt;
    }

    [[nodiscard]] double duration() const override { return decoder_->duration(); }
    void seek(double seconds) override { decoder_->seek(decoder_->start() + seconds); }

    std::optional<cv::Mat3b> nextFrame() override {
        if (cv::Mat3b frame = decoder_->advance() ? decoder_->pixels() : cv::Mat3b(); !frame.empty()) {
            ++framesRead_;
            return frame;
        }
        file_->requireIntact();
        if (framesRead_ == 0) {
            requireMemoryToDecode(frameSizeOf(*container_.demuxer()));
            throw unplayable();
        }
        if (container_.isCutOff()) {
            throw store::FileError(file_->path(),
                                   MediaText::tr("the video is cut off at frame %1").arg(framesRead_));
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] store::FileError unplayable() const {
        return {file_->path(),
                MediaText::tr("the file is damaged or cut off, or holds no video that can be decoded")};
    }

    std::unique_ptr<InputFile> file_;
    VideoContainer container_;
    std::unique_ptr<VideoDecoder> decoder_;
    int framesRead_ = 0;
};

} // namespace

std::unique_ptr<MediaFile> openVideoFile(std::unique_ptr<InputFile> file) {
    // Check the size before opening the decoder, which decodes frames. It may be known only from packets.
    if (const VideoContainer container(file->path()); AVFormatContext* demuxer = container.demuxer()) {
        constexpr int kMostPacketsBeforeSize = 500; // sound, or frames before the first key frame
        for (int count = 0; frameSizeOf(*demuxer).isEmpty() && count < kMostPacketsBeforeSize; ++count) {
            av_read_frame(demuxer, owned(av_packet_alloc()).get());
        }
        requireSensibleSize(file->path(), frameSizeOf(*demuxer));
    }
    return std::make_unique<VideoFile>(std::move(file));
}

} // namespace sudokucam::media

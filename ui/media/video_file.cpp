#include "media/video_file.h"

#include "media/failure.h"
#include "media/video_container.h"
#include "media/video_decoder.h"

#include <QCoreApplication>

namespace sudokucam::media {
namespace {

class VideoFile final : public MediaFile {
    Q_DECLARE_TR_FUNCTIONS(VideoFile)

public:
    explicit VideoFile(std::unique_ptr<InputFile> file)
        : file_(std::move(file)), container_(*file_),
          decoder_(container_.demuxer() == nullptr ? nullptr : VideoDecoder::open(*container_.demuxer())) {
        if (!decoder_) {
            throw unplayable();
        }
        requireSensibleSize(file_->path(), decoder_->frameSize());
    }

    [[nodiscard]] std::optional<double> framesPerSecond() const override {
        return decoder_->framesPerSecond();
    }
    [[nodiscard]] int frameCount() const override { return decoder_->frameCount(); }

    [[nodiscard]] std::optional<double> seconds() const override {
        const std::optional<double> now = decoder_->timestamp();
        return now && duration() > 0 ? std::optional(*now - span().first) : std::nullopt;
    }

    [[nodiscard]] double duration() const override { return span().second - span().first; }
    void seek(double seconds) override { decoder_->seek(span().first + seconds); }

    std::optional<cv::Mat3b> nextFrame() override {
        if (cv::Mat3b frame = decoder_->advance() ? decoder_->pixels() : cv::Mat3b(); !frame.empty()) {
            ++framesRead_;
            return frame;
        }
        file_->requireIntact();
        if (framesRead_ == 0) {
            requireMemoryToDecode(decoder_->frameSize());
            throw unplayable();
        }
        if (container_.isCutOff()) {
            throw store::FileError(file_->path(), tr("the video is cut off at frame %1").arg(framesRead_));
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] std::pair<double, double> span() const {
        return decoder_->span().value_or(std::pair(0., 0.));
    }

    [[nodiscard]] store::FileError unplayable() const {
        return {file_->path(), container_.isCutOff()
                                   ? tr("the video is cut off")
                                   : tr("the file is damaged, or holds no video that can be decoded")};
    }

    std::unique_ptr<InputFile> file_;
    VideoContainer container_;
    std::unique_ptr<VideoDecoder> decoder_;
    int framesRead_ = 0;
};

} // namespace

std::unique_ptr<MediaFile> openVideoFile(std::unique_ptr<InputFile> file) {
    // In a pass of its own, as opening the decoder decodes frames.
    if (const VideoContainer container(*file); container.demuxer() != nullptr) {
        requireSensibleSize(file->path(), readStatedFrameSize(*container.demuxer()));
    }
    return std::make_unique<VideoFile>(std::move(file));
}

} // namespace sudokucam::media

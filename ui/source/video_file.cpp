#include "source/video_file.h"

#include <QCoreApplication>
#include <QFile>
#include <QFileInfo>
#include <opencv2/core.hpp>
#include <opencv2/videoio.hpp>

namespace sudokucam::source {
namespace {

constexpr double kUsualFramesPerSecond = 30;
/// Recordings without a fixed rate report their clock's, 1,000 or more.
constexpr double kMostFramesPerSecond = 480;

/// OpenCV 4.6 reports a phone video's rotation counter-clockwise, and so turns it the wrong way itself.
int clockwiseQuarterTurns(const cv::VideoCapture& capture) {
    constexpr int kDirection = CV_VERSION_MAJOR == 4 && CV_VERSION_MINOR == 6 ? -1 : 1;
    return (kDirection * cvRound(capture.get(cv::CAP_PROP_ORIENTATION_META) / 90) % 4 + 4) % 4;
}

class VideoFile final : public MediaFile {
    Q_DECLARE_TR_FUNCTIONS(VideoFile)

public:
    VideoFile(const QString& path, bool isCutOff) : path_(path), isCutOff_(isCutOff) {
        // An absolute path cannot be taken for an address, whatever the file is called.
        if (!capture_.open(QFile::encodeName(QFileInfo(path).absoluteFilePath()).toStdString(),
                           cv::CAP_FFMPEG)) {
            throw unplayable();
        }
        capture_.set(cv::CAP_PROP_ORIENTATION_AUTO, 0);
        quarterTurns_ = clockwiseQuarterTurns(capture_);
        const double rate = capture_.get(cv::CAP_PROP_FPS);
        framesPerSecond_ = rate > 0 && rate <= kMostFramesPerSecond ? rate : kUsualFramesPerSecond;
    }

    [[nodiscard]] std::optional<double> framesPerSecond() const override { return framesPerSecond_; }

    std::optional<cv::Mat3b> nextFrame() override {
        cv::Mat frame;
        if (capture_.read(frame)) {
            ++framesRead_;
            return upright(frame);
        }
        if (framesRead_ == 0) {
            throw unplayable();
        }
        if (isCutOff_) {
            throw FileError(path_, tr("the video is cut off at frame %1").arg(framesRead_));
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] FileError unplayable() const {
        return {path_, isCutOff_ ? tr("the video is cut off")
                                 : tr("the file is damaged, or holds no video that can be decoded")};
    }

    [[nodiscard]] cv::Mat3b upright(const cv::Mat& frame) const {
        constexpr std::array kRotations{cv::ROTATE_90_CLOCKWISE, cv::ROTATE_180,
                                        cv::ROTATE_90_COUNTERCLOCKWISE};
        if (quarterTurns_ == 0) {
            return frame;
        }
        cv::Mat3b turned;
        cv::rotate(frame, turned, kRotations[quarterTurns_ - 1]);
        return turned;
    }

    QString path_;
    bool isCutOff_;
    cv::VideoCapture capture_;
    double framesPerSecond_ = 0;
    int quarterTurns_ = 0;
    int framesRead_ = 0;
};

} // namespace

std::unique_ptr<MediaFile> openVideoFile(const QString& path, bool isCutOff) {
    return std::make_unique<VideoFile>(path, isCutOff);
}

} // namespace sudokucam::source

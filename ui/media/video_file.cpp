#include "media/video_file.h"

#include "media/video_header.h"

#include <QCoreApplication>
#include <opencv2/core.hpp>
#include <opencv2/videoio.hpp>

#include <algorithm>
#include <vector>

namespace sudokucam::media {
namespace {

constexpr double kUsualFramesPerSecond = 30;
/// Recordings without a fixed rate report their clock's, 1,000 or more.
constexpr double kMostFramesPerSecond = 480;

/// OpenCV 4.6 reports a phone video's rotation counter-clockwise, and so turns it the wrong way itself.
int clockwiseQuarterTurns(const cv::VideoCapture& capture) {
    constexpr int kDirection = CV_VERSION_MAJOR == 4 && CV_VERSION_MINOR == 6 ? -1 : 1;
    return (kDirection * cvRound(capture.get(cv::CAP_PROP_ORIENTATION_META) / 90) % 4 + 4) % 4;
}

bool isPlausibleRate(double framesPerSecond) {
    return framesPerSecond > 0 && framesPerSecond <= kMostFramesPerSecond;
}

/// For a file that states no rate, as transport streams may not: from the first frames' time stamps.
double measureRate(const std::string& nativeName) {
    constexpr int kFramesTimed = 16;
    cv::VideoCapture capture(nativeName, cv::CAP_FFMPEG);
    std::vector<double> rates;
    double lastMs = 0;
    for (int index = 0; index < kFramesTimed && capture.grab(); ++index) {
        const double ms = capture.get(cv::CAP_PROP_POS_MSEC);
        if (index > 0 && ms > lastMs && isPlausibleRate(1000 / (ms - lastMs))) {
            rates.push_back(1000 / (ms - lastMs));
        }
        lastMs = ms;
    }
    std::sort(rates.begin(), rates.end());
    return rates.empty() ? kUsualFramesPerSecond : std::round(rates[rates.size() / 2] * 1000) / 1000;
}

class VideoFile final : public MediaFile {
    Q_DECLARE_TR_FUNCTIONS(VideoFile)

public:
    VideoFile(const QString& path, bool isCutOff) : path_(path), isCutOff_(isCutOff) {
        const std::string nativeName = store::nativePath(path);
        requireSensibleSize(path, statedFrameSize(nativeName));
        if (!capture_.open(nativeName, cv::CAP_FFMPEG)) {
            throw unplayable();
        }
        requireSensibleSize(path, {cvRound(capture_.get(cv::CAP_PROP_FRAME_WIDTH)),
                                   cvRound(capture_.get(cv::CAP_PROP_FRAME_HEIGHT))});
        capture_.set(cv::CAP_PROP_ORIENTATION_AUTO, 0);
        quarterTurns_ = clockwiseQuarterTurns(capture_);
        const double rate = capture_.get(cv::CAP_PROP_FPS);
        framesPerSecond_ = isPlausibleRate(rate) ? rate : measureRate(nativeName);
    }

    [[nodiscard]] std::optional<double> framesPerSecond() const override { return framesPerSecond_; }

    [[nodiscard]] int frameCount() const override {
        return static_cast<int>(std::clamp(capture_.get(cv::CAP_PROP_FRAME_COUNT), 0., 1e9));
    }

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
            throw store::FileError(path_, tr("the video is cut off at frame %1").arg(framesRead_));
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] store::FileError unplayable() const {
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

} // namespace sudokucam::media

#pragma once

#include <QString>
#include <QTemporaryFile>
#include <opencv2/core/mat.hpp>

#include <memory>

namespace cv {
class VideoWriter;
}

namespace sudokucam::media {

/// Whether the path ends in .mp4, .mov, .mkv or .avi.
bool namesRecordableVideo(const QString& path);

/// Writes a video, which appears under its name only when it is finished. All of it throws FileError.
class VideoRecorder {
public:
    VideoRecorder(const QString& path, double framesPerSecond, cv::Size frameSize);
    ~VideoRecorder();
    VideoRecorder(const VideoRecorder&) = delete;
    VideoRecorder& operator=(const VideoRecorder&) = delete;

    void add(const cv::Mat3b& frame);
    void finish();

private:
    QString path_;
    QTemporaryFile draft_;
    std::unique_ptr<cv::VideoWriter> writer_;
};

} // namespace sudokucam::media

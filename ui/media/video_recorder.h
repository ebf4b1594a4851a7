#pragma once

#include <QString>
#include <opencv2/core/mat.hpp>

#include <memory>
#include <optional>

namespace sudokucam::media {

/// Whether the path ends in .mp4, .mov, .mkv or .avi.
bool namesRecordableVideo(const QString& path);

/// Writes a video, which appears under its name only when it is finished. Every call may throw FileError.
class VideoRecorder {
public:
    VideoRecorder(const QString& path, double framesPerSecond, cv::Size frameSize,
                  const QString& comment = {});
    ~VideoRecorder();
    VideoRecorder(const VideoRecorder&) = delete;
    VideoRecorder& operator=(const VideoRecorder&) = delete;

    /// Adds a frame at `seconds` from the start, or else one frame period after the previous frame.
    void add(const cv::Mat3b& frame, std::optional<double> seconds = std::nullopt);
    void finish();

private:
    struct State;

    /// Throws if `result` is an FFmpeg error code.
    void check(int result) const;
    void writePackets();

    QString path_;
    std::unique_ptr<State> state_;
};

} // namespace sudokucam::media

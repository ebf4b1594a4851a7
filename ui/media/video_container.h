#pragma once

#include "media/ffmpeg.h"

#include <QString>

namespace sudokucam::media {

/// Whether libavformat finds the file to be in one of the containers that VideoContainer opens.
bool isVideo(const QString& path);

/// libavformat at work on one file, with no way to open another or an address.
class VideoContainer {
public:
    /// Reads the header.
    explicit VideoContainer(const QString& path);
    VideoContainer(const VideoContainer&) = delete;
    VideoContainer& operator=(const VideoContainer&) = delete;

    /// Null if the header is damaged or cut off.
    [[nodiscard]] AVFormatContext* demuxer() const { return demuxer_.get(); }
    /// Whether the demuxer has complained of the file's end.
    [[nodiscard]] bool isCutOff() const { return hasComplainedOfEnd_; }

private:
    Owned<AVIOContext> file_;
    bool hasComplainedOfEnd_ = false;
    Owned<AVFormatContext> demuxer_;
};

} // namespace sudokucam::media

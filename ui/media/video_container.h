#pragma once

#include "media/ffmpeg.h"

#include <QString>

#include <functional>

namespace sudokucam::media {

using LogListener = std::function<void(const AVFormatContext&, int level, const char* format, va_list)>;

/// A demuxer that opens no further file, and logs to `listener` alone. That must outlive it.
Owned<AVFormatContext> makeDemuxer(LogListener& listener);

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
    LogListener listener_;
    Owned<AVFormatContext> demuxer_;
};

} // namespace sudokucam::media

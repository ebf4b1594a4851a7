#pragma once

#include "media/ffmpeg.h"

#include <QString>

#include <functional>

namespace sudokucam::media {

using LogListener = std::function<void(const AVFormatContext&, int level, const char* format, va_list)>;

/// A demuxer that opens no further files, and logs only to `listener`, which must outlive it.
Owned<AVFormatContext> makeDemuxer(LogListener& listener);

/// Whether libavformat finds the file to be in one of the containers that VideoContainer opens.
bool isVideo(const QString& path);

/// A libavformat demuxer for one file, which cannot open any other file or URL.
class VideoContainer {
public:
    /// Reads the header.
    explicit VideoContainer(const QString& path);
    VideoContainer(const VideoContainer&) = delete;
    VideoContainer& operator=(const VideoContainer&) = delete;

    /// Null if the header is damaged or cut off.
    [[nodiscard]] AVFormatContext* demuxer() const { return demuxer_.get(); }
    /// Whether the demuxer has logged an error at the end of the file.
    [[nodiscard]] bool isCutOff() const { return hasLoggedErrorAtEnd_; }

private:
    Owned<AVIOContext> file_;
    bool hasLoggedErrorAtEnd_ = false;
    LogListener listener_;
    Owned<AVFormatContext> demuxer_;
};

} // namespace sudokucam::media

#pragma once

#include "media/input_file.h"

#include <memory>

struct AVFormatContext;
struct AVIOContext;

namespace sudokucam::media {

/// Whether libavformat finds the file to be in one of the containers that VideoContainer opens.
bool isVideo(InputFile& file);

/// libavformat at work on one file, with no way to open another or an address.
class VideoContainer {
public:
    /// Reads the header. `file` must outlive this, and have no other reader meanwhile.
    explicit VideoContainer(InputFile& file);
    ~VideoContainer();
    VideoContainer(const VideoContainer&) = delete;
    VideoContainer& operator=(const VideoContainer&) = delete;

    /// Null if the header is damaged or cut off.
    [[nodiscard]] AVFormatContext* demuxer() const { return demuxer_; }

    /// Whether the file stops before the end that it announces. Known once all packets have been read.
    [[nodiscard]] bool isCutOff() const;

    struct CloseReader {
        void operator()(AVIOContext* reader) const;
    };

private:
    InputFile& file_;
    std::unique_ptr<AVIOContext, CloseReader> reader_;
    AVFormatContext* demuxer_ = nullptr;
    bool hasComplainedOfEnd_ = false;
};

} // namespace sudokucam::media

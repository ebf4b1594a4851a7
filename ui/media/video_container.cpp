#include "media/video_container.h"

#include "store/file_access.h"

extern "C" {
#include <libavutil/avstring.h>
#include <libavutil/opt.h>
}

#include <string_view>

namespace sudokucam::media {
namespace {

/// libavformat would also play text files, and follow playlists and lists of pictures.
constexpr const char* kContainers = "mov,matroska,avi,ogg,flv,asf,mpeg,mpegts,yuv4mpegpipe";

int refuseToOpen(AVFormatContext* /*demuxer*/, AVIOContext** /*reader*/, const char* /*address*/,
                 int /*flags*/, AVDictionary** /*options*/) {
    return AVERROR(EPERM);
}

/// FFmpeg's log callback; prints nothing. `io_open` marks our demuxers, as others may use `opaque` too.
void forwardToListener(void* context, int level, const char* format, va_list arguments) {
    if (context != nullptr && *static_cast<const AVClass**>(context) == avformat_get_class()) {
        if (const auto& demuxer = *static_cast<const AVFormatContext*>(context);
            demuxer.io_open == refuseToOpen && demuxer.opaque != nullptr) {
            (*static_cast<LogListener*>(demuxer.opaque))(demuxer, level, format, arguments);
        }
    }
}

/// Null if it cannot be opened.
Owned<AVIOContext> openForDemuxer(const QString& path) {
    av_log_set_callback(forwardToListener);
    AVIOContext* file = nullptr;
    avio_open(&file, store::utf8Path(path).c_str(), AVIO_FLAG_READ);
    return Owned<AVIOContext>(file);
}

} // namespace

Owned<AVFormatContext> makeDemuxer(LogListener& listener) {
    av_log_set_callback(forwardToListener);
    Owned<AVFormatContext> demuxer = owned(avformat_alloc_context());
    demuxer->io_open = refuseToOpen;
    demuxer->opaque = &listener;
    return demuxer;
}

bool isVideo(const QString& path) {
    const Owned<AVIOContext> file = openForDemuxer(path);
    const AVInputFormat* format = nullptr;
    return file && av_probe_input_buffer2(file.get(), &format, "", nullptr, 0, 0) >= 0 &&
           av_match_list(format->name, kContainers, ',') > 0;
}

VideoContainer::VideoContainer(const QString& path)
    : file_(openForDemuxer(path)), demuxer_(makeDemuxer(listener_)) {
    // Most demuxers report a truncated file only in the log.
    listener_ = [this](const AVFormatContext& context, int level, std::string_view format,
                       va_list /*arguments*/) {
        const bool isError = level <= AV_LOG_ERROR || format.starts_with("Packet corrupt");
        hasLoggedErrorAtEnd_ |= isError && context.pb != nullptr && context.pb->eof_reached != 0;
    };
    // A nested demuxer inherits the whitelists, but not `io_open`.
    if (av_opt_set(demuxer(), "format_whitelist", kContainers, 0) < 0 ||
        av_opt_set(demuxer(), "protocol_whitelist", "none", 0) < 0) {
        throw std::bad_alloc();
    }
    AVFormatContext* opened = demuxer_.release();
    opened->pb = file_.get();
    avformat_open_input(&opened, "", nullptr, nullptr);
    demuxer_.reset(opened);
}

} // namespace sudokucam::media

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

/// FFmpeg's log. It prints nothing, but it is the only place where most demuxers tell of a cut.
void noteComplaintOfEnd(void* speaker, int level, const char* message, va_list /*arguments*/) {
    if (speaker == nullptr || *static_cast<const AVClass**>(speaker) != avformat_get_class()) {
        return;
    }
    const auto& demuxer = *static_cast<const AVFormatContext*>(speaker);
    const bool isOurs = demuxer.io_open == refuseToOpen && demuxer.opaque != nullptr;
    const bool isComplaint = level <= AV_LOG_ERROR || std::string_view(message).starts_with("Packet corrupt");
    if (isOurs && isComplaint && demuxer.pb != nullptr && demuxer.pb->eof_reached != 0) {
        *static_cast<bool*>(demuxer.opaque) = true;
    }
}

/// Null if it cannot be opened.
Owned<AVIOContext> openForDemuxer(const QString& path) {
    av_log_set_callback(noteComplaintOfEnd);
    AVIOContext* file = nullptr;
    avio_open(&file, store::utf8Path(path).c_str(), AVIO_FLAG_READ);
    return Owned<AVIOContext>(file);
}

} // namespace

bool isVideo(const QString& path) {
    const Owned<AVIOContext> file = openForDemuxer(path);
    const AVInputFormat* format = nullptr;
    return file && av_probe_input_buffer2(file.get(), &format, "", nullptr, 0, 0) >= 0 &&
           av_match_list(format->name, kContainers, ',') > 0;
}

VideoContainer::VideoContainer(const QString& path)
    : file_(openForDemuxer(path)), demuxer_(owned(avformat_alloc_context())) {
    // A demuxer that starts another hands on the lists, but not `io_open`.
    if (av_opt_set(demuxer(), "format_whitelist", kContainers, 0) < 0 ||
        av_opt_set(demuxer(), "protocol_whitelist", "none", 0) < 0) {
        throw std::bad_alloc();
    }
    AVFormatContext* opened = demuxer_.release();
    opened->pb = file_.get();
    opened->io_open = refuseToOpen;
    opened->opaque = &hasComplainedOfEnd_;
    avformat_open_input(&opened, "", nullptr, nullptr);
    demuxer_.reset(opened);
}

} // namespace sudokucam::media

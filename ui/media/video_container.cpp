#include "media/video_container.h"

#include "media/silent_cut.h"

extern "C" {
#include <libavformat/avformat.h>
#include <libavutil/avstring.h>
#include <libavutil/opt.h>
}

#include <algorithm>
#include <span>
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

int readForDemuxer(void* file, std::uint8_t* data, int length) {
    // Each time, as OpenCV may have put in a log of its own since.
    av_log_set_callback(noteComplaintOfEnd);
    const qint64 count = static_cast<InputFile*>(file)->read(reinterpret_cast<char*>(data), length);
    return count > 0 ? static_cast<int>(count) : AVERROR_EOF;
}

std::int64_t seekForDemuxer(void* file, std::int64_t offset, int whence) {
    auto& input = *static_cast<InputFile*>(file);
    if (whence == AVSEEK_SIZE) {
        return input.size();
    }
    return whence == SEEK_SET && offset >= 0 && input.seek(offset) ? offset : AVERROR(EINVAL);
}

std::unique_ptr<AVIOContext, VideoContainer::CloseReader> readerFromStart(InputFile& file) {
    constexpr int kBufferBytes = 32'768;
    file.reset();
    auto* buffer = static_cast<uchar*>(av_malloc(kBufferBytes));
    AVIOContext* reader = buffer == nullptr ? nullptr
                                            : avio_alloc_context(buffer, kBufferBytes, 0, &file,
                                                                 readForDemuxer, nullptr, seekForDemuxer);
    if (reader == nullptr) {
        av_free(buffer);
        throw std::bad_alloc();
    }
    return {reader, {}};
}

bool isIndexedBeyond(AVStream* stream, qint64 fileBytes) {
    const AVIndexEntry* last = avformat_index_get_entry(stream, avformat_index_get_entries_count(stream) - 1);
    return last != nullptr && last->pos > fileBytes - last->size;
}

} // namespace

bool isVideo(InputFile& file) {
    const AVInputFormat* format = nullptr;
    return av_probe_input_buffer2(readerFromStart(file).get(), &format, "", nullptr, 0, 0) >= 0 &&
           av_match_list(format->name, kContainers, ',') > 0;
}

void VideoContainer::CloseReader::operator()(AVIOContext* reader) const {
    av_free(reader->buffer);
    avio_context_free(&reader);
}

VideoContainer::VideoContainer(InputFile& file)
    : file_(file), reader_(readerFromStart(file)), demuxer_(avformat_alloc_context()) {
    // A demuxer that starts another hands on the lists, but not `io_open`.
    if (demuxer_ == nullptr || av_opt_set(demuxer_, "format_whitelist", kContainers, 0) < 0 ||
        av_opt_set(demuxer_, "protocol_whitelist", "none", 0) < 0) {
        avformat_free_context(demuxer_);
        throw std::bad_alloc();
    }
    demuxer_->pb = reader_.get();
    demuxer_->io_open = refuseToOpen;
    demuxer_->opaque = &hasComplainedOfEnd_;
    avformat_open_input(&demuxer_, "", nullptr, nullptr);
}

VideoContainer::~VideoContainer() {
    avformat_close_input(&demuxer_);
}

bool VideoContainer::isCutOff() const {
    if (demuxer_ == nullptr) {
        return hasComplainedOfEnd_ || avio_tell(reader_.get()) >= file_.size();
    }
    if (const std::optional<bool> isCut = findSilentCut(file_, *demuxer_)) {
        return *isCut;
    }
    return hasComplainedOfEnd_ ||
           std::ranges::any_of(std::span(demuxer_->streams, demuxer_->nb_streams),
                               [&](AVStream* stream) { return isIndexedBeyond(stream, file_.size()); });
}

} // namespace sudokucam::media

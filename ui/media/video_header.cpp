#include "media/video_header.h"

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
}

#include <mutex>
#include <span>

namespace sudokucam::media {
namespace {

QSize sizeKnownSoFar(const AVFormatContext& container) {
    for (const AVStream* stream : std::span(container.streams, container.nb_streams)) {
        if (const QSize size(stream->codecpar->width, stream->codecpar->height); !size.isEmpty()) {
            return size;
        }
        const AVCodecParserContext* parser = av_stream_get_parser(stream);
        if (parser != nullptr && parser->width > 0 && parser->height > 0) {
            return {parser->width, parser->height};
        }
    }
    return {};
}

} // namespace

QSize statedFrameSize(const std::string& nativeName) {
    // Until OpenCV opens a file, and sets the level that it was asked for.
    static std::once_flag quietened;
    std::call_once(quietened, av_log_set_level, AV_LOG_QUIET);
    AVFormatContext* container = nullptr;
    if (avformat_open_input(&container, nativeName.c_str(), nullptr, nullptr) < 0) {
        return {};
    }
    // A stream has no header of its own. Its packets are parsed as they are read, but not decoded.
    constexpr int kMostPackets = 500; // sound, or frames before the first key frame
    AVPacket* packet = av_packet_alloc();
    QSize size = sizeKnownSoFar(*container);
    for (int count = 0;
         size.isEmpty() && packet != nullptr && count < kMostPackets && av_read_frame(container, packet) >= 0;
         ++count) {
        av_packet_unref(packet);
        size = sizeKnownSoFar(*container);
    }
    av_packet_free(&packet);
    avformat_close_input(&container);
    return size;
}

} // namespace sudokucam::media

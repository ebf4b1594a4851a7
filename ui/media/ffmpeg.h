#pragma once

#include <memory>

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libswscale/swscale.h>
}

namespace sudokucam::media {

struct FreeFfmpeg {
    void operator()(AVCodecContext* codec) const { avcodec_free_context(&codec); }
    void operator()(AVFormatContext* container) const { avformat_close_input(&container); }
    void operator()(AVFrame* frame) const { av_frame_free(&frame); }
    void operator()(AVIOContext* file) const { avio_close(file); }
    void operator()(AVPacket* packet) const { av_packet_free(&packet); }
    void operator()(SwsContext* converter) const { sws_freeContext(converter); }
};

template <typename Object>
using Owned = std::unique_ptr<Object, FreeFfmpeg>;

/// Throws std::bad_alloc for null.
template <typename Object>
Owned<Object> owned(Object* allocated) {
    return allocated != nullptr ? Owned<Object>(allocated) : throw std::bad_alloc();
}

} // namespace sudokucam::media

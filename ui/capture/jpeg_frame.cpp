#include "capture/jpeg_frame.h"

#include "capture/camera.h"

#include <csetjmp>
#include <cstdio>
#include <memory>

#include <jpeglib.h>
// After jpeglib.h, whose settings number the messages.
#include <jerror.h>

namespace sudokucam::capture {
namespace {

/// Collects libjpeg's warnings. TurboJPEG wraps the same decoder, but reports only the first warning, so
/// harmless padding would hide a later loss of data.
struct FrameLog : jpeg_error_mgr {
    std::jmp_buf onError;
    bool isPadded;
    bool lacksEnd;
    bool lacksData;
};

void noteWarning(j_common_ptr from, int level) {
    auto& log = *static_cast<FrameLog*>(from->err);
    if (level >= 0) {
        return;
    }
    switch (log.msg_code) {
    case JWRN_EXTRANEOUS_DATA:
        log.isPadded = true;
        break;
    case JWRN_JPEG_EOF:
        log.lacksEnd = true;
        break;
    case JWRN_ADOBE_XFORM:
    case JWRN_JFIF_MAJOR:
    case JWRN_NOT_SEQUENTIAL:
        break; // harmless oddities of the header
    default:
        log.lacksData = true;
    }
}

/// libjpeg leaves by longjmp when it fails, so nothing here may have a destructor.
bool decodeInto(JpegFrame& frame, std::span<const uchar> bytes, jpeg_decompress_struct& jpeg, FrameLog& log) {
    if (setjmp(log.onError) != 0) {
        return false;
    }
    jpeg_create_decompress(&jpeg);
    jpeg_mem_src(&jpeg, bytes.data(), bytes.size());
    jpeg_read_header(&jpeg, TRUE);
    frame.isOversized = 1e-6 * jpeg.image_width * jpeg.image_height > kLargestFrameMegapixels;
    if (frame.isOversized) {
        return false;
    }
    jpeg.out_color_space = JCS_EXT_BGR;
    jpeg.do_fancy_upsampling = FALSE; // 10% faster, and only the chroma is coarser
    jpeg_start_decompress(&jpeg);
    frame.pixels.create(static_cast<int>(jpeg.output_height), static_cast<int>(jpeg.output_width));
    while (jpeg.output_scanline < jpeg.output_height && !log.lacksData) {
        // libjpeg produces rows in pairs, so asking for one at a time would cost a copy.
        const auto first = static_cast<int>(jpeg.output_scanline);
        std::array rows{frame.pixels.ptr(first),
                        frame.pixels.ptr(std::min(first + 1, frame.pixels.rows - 1))};
        jpeg_read_scanlines(&jpeg, rows.data(), rows.size());
    }
    return !log.lacksData && jpeg_finish_decompress(&jpeg) != FALSE;
}

} // namespace

JpegFrame decodeJpegFrame(std::span<const uchar> bytes) {
    FrameLog log{};
    jpeg_decompress_struct jpeg{};
    jpeg.err = jpeg_std_error(&log);
    log.error_exit = [](j_common_ptr from) { std::longjmp(static_cast<FrameLog*>(from->err)->onError, 1); };
    log.emit_message = noteWarning;
    const std::unique_ptr<jpeg_decompress_struct, decltype(&jpeg_destroy_decompress)> owner(
        &jpeg, jpeg_destroy_decompress);
    JpegFrame frame;
    const bool isDecoded = decodeInto(frame, bytes, jpeg, log);
    if (!isDecoded && log.msg_code == JERR_OUT_OF_MEMORY) {
        throw std::bad_alloc();
    }
    // A missing end marker alone loses no pixels. With padding too, the padding was decoded as picture data.
    if (!isDecoded || (log.lacksEnd && log.isPadded)) {
        frame.pixels.release();
    }
    return frame;
}

} // namespace sudokucam::capture

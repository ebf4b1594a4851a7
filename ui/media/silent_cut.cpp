#include "media/silent_cut.h"

#include <QtEndian>
#include <ogg/ogg.h>

extern "C" {
#include <libavformat/avformat.h>
#include <libavutil/opt.h>
}

#include <algorithm>
#include <string_view>

namespace sudokucam::media {
namespace {

bool endsWithinOggPage(InputFile& file) {
    constexpr qint64 kTwoLargestPages = 2 * 65'307; // bytes
    const QByteArray tail =
        file.bytesAt(std::max<qint64>(file.size() - kTwoLargestPages, 0), kTwoLargestPages);
    ogg_sync_state pages{};
    const auto release = qScopeGuard([&] { ogg_sync_clear(&pages); });
    char* buffer = ogg_sync_buffer(&pages, tail.size());
    if (buffer == nullptr) {
        throw std::bad_alloc();
    }
    std::ranges::copy(tail, buffer);
    ogg_sync_wrote(&pages, tail.size());
    ogg_page page{};
    while (ogg_sync_pageout(&pages, &page) != 0) {
    }
    // libogg holds back the start of a page, and skips anything else.
    return QByteArrayView(tail).sliced(pages.returned).startsWith("OggS");
}

/// The file is a header and the data, each with a 16-byte name and then its size. A broadcast states no size.
bool endsWithinWindowsMediaData(InputFile& file) {
    constexpr int kNameBytes = 16;
    qint64 start = 0;
    for (int object = 0; object < 2; ++object) {
        const QByteArray size = file.bytesAt(start + kNameBytes, 8).leftJustified(8, '\xFF');
        if (qFromLittleEndian<quint64>(size.constData()) > static_cast<quint64>(file.size() - start)) {
            return true;
        }
        start += qFromLittleEndian<qint64>(size.constData());
    }
    return false;
}

/// Padding after the last packet bears no mark.
bool endsWithinTransportPacket(InputFile& file, AVFormatContext& demuxer) {
    constexpr int kBytesFromMark = 188; // camcorders put four more before it
    std::int64_t packetBytes = 0;
    if (av_opt_get_int(&demuxer, "ts_packetsize", AV_OPT_SEARCH_CHILDREN, &packetBytes) < 0 ||
        packetBytes < kBytesFromMark) {
        return false;
    }
    const qint64 endOfLast = (file.size() / packetBytes + 1) * packetBytes;
    return file.bytesAt(endOfLast - kBytesFromMark, 1) == "\x47";
}

} // namespace

std::optional<bool> findSilentCut(InputFile& file, AVFormatContext& demuxer) {
    const std::string_view container = demuxer.iformat->name;
    if (container == "ogg") {
        return endsWithinOggPage(file);
    }
    if (container == "asf") {
        return endsWithinWindowsMediaData(file);
    }
    if (container == "mpegts") {
        return endsWithinTransportPacket(file, demuxer);
    }
    return std::nullopt;
}

} // namespace sudokucam::media

#include "capture/network/jpeg_splitter.h"

#include <QtEndian>

namespace sudokucam::capture {
namespace {

constexpr char kMarker = '\xFF';
constexpr uchar kStartOfImage = 0xD8;
constexpr uchar kEndOfImage = 0xD9;

/// Whether the marker begins a segment with a length field. Such a segment is skipped whole, as it may hold a
/// thumbnail with markers of its own.
bool hasLength(uchar code) {
    const bool isRestartStartOrEnd = code >= 0xD0 && code <= kEndOfImage;
    return code >= 0xC0 && code != 0xFF && !isRestartStartOrEnd;
}

} // namespace

QByteArray JpegSplitter::feed(const QByteArray& bytes) {
    held_ += bytes;
    qsizetype start = 0;
    QByteArrayView newest;
    while (next_ < held_.size()) {
        const qsizetype marker = held_.indexOf(kMarker, next_);
        next_ = marker < 0 ? held_.size() : marker;
        if (next_ + 2 > held_.size()) {
            break;
        }
        const auto code = static_cast<uchar>(held_.at(next_ + 1));
        if (isInJpeg_ && hasLength(code)) {
            if (next_ + 4 > held_.size()) {
                break;
            }
            next_ += 2 + qFromBigEndian<quint16>(held_.constData() + next_ + 2);
            continue;
        }
        if (code == kStartOfImage) {
            start = next_;
            isInJpeg_ = true;
        } else if (code == kEndOfImage && isInJpeg_) {
            newest = QByteArrayView(held_).sliced(start, next_ + 2 - start);
            isInJpeg_ = false;
        }
        ++next_;
    }
    QByteArray jpeg = newest.toByteArray();
    const qsizetype done = isInJpeg_ ? start : next_;
    held_.remove(0, done);
    next_ -= done;
    return jpeg;
}

} // namespace sudokucam::capture

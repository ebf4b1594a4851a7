#pragma once

#include <QByteArray>

namespace sudokucam::capture {

/// Cuts whole JPEGs out of a stream, by their own markers. Apps are careless with the headers and boundaries
/// between them, and waiting for the next boundary would make every frame late.
class JpegSplitter {
public:
    /// Returns the last JPEG that these bytes complete, if they complete any.
    QByteArray feed(const QByteArray& bytes);

    /// The size so far of the JPEG that is not yet complete.
    [[nodiscard]] qsizetype bytesHeld() const { return held_.size(); }

private:
    QByteArray held_;
    qsizetype next_ = 0;    ///< Where to look for the next marker. May lie beyond the end of `held_`.
    bool isInJpeg_ = false; ///< Whether `held_` begins with an incomplete JPEG.
};

} // namespace sudokucam::capture

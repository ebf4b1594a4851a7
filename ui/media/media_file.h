#pragma once

#include "store/file_access.h"

#include <QSize>
#include <opencv2/core/mat.hpp>

#include <memory>
#include <optional>

namespace sudokucam::media {

/// A picture, a PDF or a video on disk, told apart by content. Its frames are upright.
class MediaFile {
public:
    virtual ~MediaFile() = default;

    /// Nothing for a picture or pages, each of which stands alone.
    [[nodiscard]] virtual std::optional<double> framesPerSecond() const = 0;

    /// For a video it is what the file claims, or 0.
    [[nodiscard]] virtual int frameCount() const = 0;

    /// For pages alone. They count from 0.
    virtual void skipTo(int /*page*/) {}

    /// Of the last frame given, for a video that states its times.
    [[nodiscard]] virtual std::optional<double> seconds() const { return std::nullopt; }
    [[nodiscard]] virtual double duration() const { return 0; }
    /// If the duration is known. The next frame is the one that is on show then.
    virtual void seek(double /*seconds*/) {}

    /// Fresh pixels each time; nothing after the last frame. Throws FileError, as where a video is cut off.
    virtual std::optional<cv::Mat3b> nextFrame() = 0;
};

/// A larger picture is refused from its header. The largest phone cameras give 200.
inline constexpr int kLargestPictureMegapixels = 250;
inline constexpr qint64 kLargestPicturePixels = kLargestPictureMegapixels * qint64{1'000'000};

/// Throws FileError beyond that limit.
void requireSensibleSize(const QString& path, QSize size);

/// Throws FileError.
std::unique_ptr<MediaFile> openMediaFile(const QString& path);

} // namespace sudokucam::media

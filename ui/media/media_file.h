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

    /// Nothing for a picture or a PDF, whose frames are independent.
    [[nodiscard]] virtual std::optional<double> framesPerSecond() const = 0;

    /// For a video it is what the file claims, or 0.
    [[nodiscard]] virtual int frameCount() const = 0;

    /// Only for a PDF. Pages count from 0.
    virtual void skipTo(int /*page*/) {}

    /// The time of the last frame returned, if the video has timestamps.
    [[nodiscard]] virtual std::optional<double> seconds() const { return std::nullopt; }
    [[nodiscard]] virtual double duration() const { return 0; }
    /// Makes the next frame the one that is shown at that time. Needs a known duration.
    virtual void seek(double /*seconds*/) {}

    /// A newly allocated image, or nothing after the last frame. Throws FileError, as for a truncated video.
    virtual std::optional<cv::Mat3b> nextFrame() = 0;
};

/// A larger picture is refused from its header. The largest phone cameras give 200.
inline constexpr int kLargestPictureMegapixels = 250;
inline constexpr qint64 kLargestPicturePixels = kLargestPictureMegapixels * qint64{1'000'000};

/// Throws FileError if `size` exceeds kLargestPicturePixels.
void requireSensibleSize(const QString& path, QSize size);

/// Throws FileError.
std::unique_ptr<MediaFile> openMediaFile(const QString& path);

} // namespace sudokucam::media

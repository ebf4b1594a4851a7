#pragma once

#include <QImage>
#include <QString>
#include <opencv2/core/mat.hpp>

#include <memory>
#include <optional>
#include <stdexcept>

namespace sudokucam::source {

/// A file cannot be read or written. what() is UTF-8 and names both: "b.jpg: the file is empty".
class FileError : public std::runtime_error {
public:
    FileError(const QString& path, const QString& cause)
        : std::runtime_error((path + ": " + cause).toStdString()) {}
};

/// Throws FileError unless `path` names something that can be opened for reading and is no folder.
void requireReadable(const QString& path);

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

    /// Fresh pixels each time; nothing after the last frame. Throws FileError, as where a video is cut off.
    virtual std::optional<cv::Mat3b> nextFrame() = 0;
};

/// A larger picture is refused from its header. The largest phone cameras give 200.
inline constexpr int kLargestPictureMegapixels = 250;

/// Throws FileError beyond that limit.
void requireSensibleSize(const QString& path, QSize size);

/// Throws FileError.
std::unique_ptr<MediaFile> openMediaFile(const QString& path);

/// A copy in BGR, with any transparency laid on white.
cv::Mat3b toFrame(const QImage& image);

/// Writes all of the file or none of it. Throws FileError.
void writeWholeFile(const QString& path, const QByteArray& bytes);

/// The same, in the format that the extension names.
void savePicture(const QImage& image, const QString& path);

} // namespace sudokucam::source

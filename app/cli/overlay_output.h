#pragma once

#include "media/video_recorder.h"
#include "overlay/overlay.h"

#include <QSet>
#include <QStringList>

namespace sudokucam::cli {

/// Chooses the path of each file's overlay. It never overwrites an input or another overlay of the same run,
/// and overwrites a file that is not an overlay only with `force`.
class OverlayPaths {
public:
    OverlayPaths(QString out, const QStringList& inputs, bool force);

    /// Throws store::FileError.
    QString pathFor(const QString& input, bool isVideo);
    /// For a later page, counted from 0, beside the first page's overlay. Throws store::FileError.
    QString pathForPage(const QString& firstPath, int page);

private:
    QString take(const QString& stem, const QString& extension);

    [[nodiscard]] QString ifReplaceable(const QString& path) const;

    QString out_;
    bool isFolder_;
    bool force_;
    QSet<QString> taken_;
};

/// Writes one file's overlay. For a video with a picture as its output, it writes the last solved frame, or
/// else the last frame. Every method may throw store::FileError.
class OverlayWriter {
public:
    OverlayWriter(QString path, std::optional<double> framesPerSecond, overlay::LayerSet layers);

    void add(const cv::Mat3b& frame, std::optional<double> seconds, const scan::Result& result,
             bool isSolved);
    void finish();

private:
    QString path_;
    std::optional<double> recordingRate_; ///< Frames a second; nothing when writing a picture.
    overlay::Presentation presentation_;
    std::optional<media::VideoRecorder> recorder_;
    cv::Mat3b keptFrame_;
    scan::Result keptResult_;
    bool isKeptSolved_ = false;
};

} // namespace sudokucam::cli

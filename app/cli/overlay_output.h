#pragma once

#include "media/video_recorder.h"
#include "overlay/overlay.h"

#include <QSet>
#include <QStringList>

namespace sudokucam::cli {

/// Chooses where each file's overlay goes: never over an input, nor over another overlay of the same run, and
/// over a file that is no overlay only by force.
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

/// Writes one file's overlay. A video whose path names a picture gives its last solved frame, or else its
/// last. All of it throws store::FileError.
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

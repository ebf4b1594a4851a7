#include "overlay_output.h"

#include "console.h"
#include "media/comment.h"
#include "media/image_frame.h"
#include "media/picture_writer.h"
#include "store/file_access.h"

#include <QDir>
#include <QFileInfo>

namespace sudokucam::cli {
namespace {

/// Identifies overlays: it is in the metadata of every overlay, and of no other file that we write.
constexpr const char* kOverlayComment = "Written by sudokucam-cli scan --overlay";

/// A canonical form of the path, whether or not the file exists yet.
QString canonicalPathOf(const QString& path) {
    const QFileInfo info(path);
    return info.exists() ? info.canonicalFilePath()
                         : QDir(info.dir().canonicalPath()).filePath(info.fileName());
}

} // namespace

OverlayPaths::OverlayPaths(QString out, const QStringList& inputs, bool force)
    : out_(std::move(out)), isFolder_(inputs.size() > 1 || QDir::fromNativeSeparators(out_).endsWith('/') ||
                                      QFileInfo(out_).isDir()),
      force_(force) {
    for (const QString& input : inputs) {
        taken_.insert(canonicalPathOf(input));
    }
}

QString OverlayPaths::pathFor(const QString& input, bool isVideo) {
    if (!isFolder_) {
        if (taken_.contains(canonicalPathOf(out_))) {
            throw store::FileError(out_, Text::tr("the overlay would replace its own input"));
        }
        return ifReplaceable(out_);
    }
    if (!QDir().mkpath(out_)) {
        throw store::FileError(out_, Text::tr("the folder for the overlays cannot be made"));
    }
    return take(QDir(out_).filePath(QFileInfo(input).completeBaseName()), isVideo ? ".mp4" : ".png");
}

QString OverlayPaths::pathForPage(const QString& firstPath, int page) {
    const QFileInfo first(firstPath);
    return take(first.dir().filePath(first.completeBaseName() + "-page" + QString::number(page + 1)),
                '.' + first.suffix());
}

QString OverlayPaths::take(const QString& stem, const QString& extension) {
    QString path = stem + extension;
    for (int copy = 2; taken_.contains(canonicalPathOf(path)); ++copy) {
        path = stem + '-' + QString::number(copy) + extension;
    }
    taken_.insert(canonicalPathOf(path));
    return ifReplaceable(path);
}

QString OverlayPaths::ifReplaceable(const QString& path) const {
    if (!force_ && QFileInfo(path).size() > 0 && media::readComment(path) != kOverlayComment) {
        throw store::FileError(path, Text::tr("the file exists and is no overlay; --force replaces it"));
    }
    return path;
}

OverlayWriter::OverlayWriter(QString path, std::optional<double> framesPerSecond, overlay::LayerSet layers)
    : path_(std::move(path)),
      recordingRate_(media::namesRecordableVideo(path_) ? framesPerSecond : std::nullopt), presentation_{
                                                                                               layers} {
    // Fail now, not after the whole video has been scanned.
    if (framesPerSecond && !recordingRate_ && !media::namesWritablePicture(path_)) {
        throw store::FileError(
            path_,
            Text::tr("the name must end in .mp4, .mov, .mkv or .avi, or in a picture format such as .png"));
    }
}

void OverlayWriter::add(const cv::Mat3b& frame, std::optional<double> seconds, const scan::Result& result,
                        bool isSolved) {
    if (recordingRate_) {
        if (!recorder_) {
            recorder_.emplace(path_, *recordingRate_, frame.size(), kOverlayComment);
        }
        recorder_->add(media::toFrame(overlay::renderScan(frame, result, presentation_)), seconds);
    } else if (isSolved || !isKeptSolved_) {
        keptFrame_ = frame;
        keptResult_ = result;
        isKeptSolved_ = isSolved;
    }
}

void OverlayWriter::finish() {
    if (recorder_) {
        recorder_->finish();
    } else if (!keptFrame_.empty()) {
        media::savePicture(overlay::renderScan(keptFrame_, keptResult_, presentation_), path_,
                           kOverlayComment);
    }
}

} // namespace sudokucam::cli

#include "media/video_recorder.h"

#include "media/media_file.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <opencv2/videoio.hpp>

#include <filesystem>

namespace sudokucam::media {
namespace {

store::FileError recordingError(const QString& path, const QString& cause) {
    return {path,
            QCoreApplication::translate("VideoRecorder", "the video cannot be written (%1)").arg(cause)};
}

} // namespace

bool namesRecordableVideo(const QString& path) {
    return QStringList{"mp4", "mov", "mkv", "avi"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

VideoRecorder::VideoRecorder(const QString& path, double framesPerSecond, cv::Size frameSize)
    : path_(path),
      draft_(QFileInfo(path).absoluteFilePath() + ".XXXXXX." + QFileInfo(path).suffix().toLower()),
      writer_(std::make_unique<cv::VideoWriter>()) {
    if (!draft_.open()) {
        throw recordingError(path_, draft_.errorString());
    }
    // The encoder makes the file anew, so that it gets a user's usual permissions and not a temporary file's.
    const std::string draftPath = store::nativePath(draft_.fileName());
    QFile::remove(draft_.fileName());
    // MPEG-4 part 2 is the one encoder that every build of FFmpeg has.
    if (!writer_->open(draftPath, cv::CAP_FFMPEG, cv::VideoWriter::fourcc('m', 'p', '4', 'v'),
                       framesPerSecond, frameSize)) {
        throw recordingError(path_, QCoreApplication::translate("VideoRecorder", "the encoder refused it"));
    }
}

VideoRecorder::~VideoRecorder() = default;

void VideoRecorder::add(const cv::Mat3b& frame) {
    writer_->write(frame);
}

void VideoRecorder::finish() {
    writer_->release();
    // The encoder reports no failed write, so the file is read back.
    try {
        for (const auto written = openMediaFile(draft_.fileName()); written->nextFrame();) {
        }
    } catch (const store::FileError&) {
        throw recordingError(path_, QCoreApplication::translate("VideoRecorder", "the disk may be full"));
    }
    std::error_code error;
    std::filesystem::rename(store::nativePath(draft_.fileName()), store::nativePath(path_), error);
    if (error) {
        throw recordingError(path_, QString::fromStdString(error.message()));
    }
}

} // namespace sudokucam::media

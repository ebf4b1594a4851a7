#include "scan_command.h"

#include "media/failure.h"
#include "media/media_file.h"
#include "overlay_output.h"
#include "progress_line.h"
#include "report.h"
#include "scan/scanner.h"

#include <algorithm>

namespace sudokucam::cli {
namespace {

/// Scans one file, and writes its report and its overlay.
class FileScan {
public:
    FileScan(const QString& path, const ScanCommand& command, std::optional<OverlayPaths>& overlayPaths,
             ProgressLine& progress)
        : path_(path), command_(command), overlayPaths_(overlayPaths), progress_(progress),
          report_(command.json ? makeJsonReport(path) : makeTextReport(path)) {}

    ExitStatus run() {
        progress_.beginFile(path_);
        std::unique_ptr<media::MediaFile> file;
        attempt([&] { file = media::openMediaFile(path_); });
        if (file && overlayPaths_) {
            const std::optional<double> rate = file->framesPerSecond();
            attempt([&] {
                overlayPath_ = overlayPaths_->pathFor(path_, rate.has_value());
                overlay_.emplace(overlayPath_, rate, command_.layers);
            });
        }
        if (file) {
            attempt([&] { scanFrames(*file); });
        }

        // A video that is cut off still gets the overlay of its frames.
        attemptOverlay([](OverlayWriter& writer) { writer.finish(); });
        progress_.erase();
        report_->finish();
        if (hasFailed_) {
            return ExitStatus::badInput;
        }
        return wasSolved_ ? ExitStatus::solved : ExitStatus::notSolved;
    }

private:
    void scanFrames(media::MediaFile& file) {
        scan::Request request;
        request.options = command_.options;
        request.tracing = overlay::tracingFor(command_.layers);
        const bool isVideo = file.framesPerSecond().has_value();
        const int count = file.frameCount();
        const Frames frames = isVideo ? Frames::video : (count > 1 ? Frames::pages : Frames::picture);
        scan::Scanner scanner;
        for (int index = 0; const std::optional<cv::Mat3b> frame = file.nextFrame(); ++index) {
            scan::Result result =
                isVideo ? scanner.scan(*frame, request) : scan::scanPicture(*frame, request);
            if (command_.sizes == formats::Sizes::classic) {
                std::erase_if(result.puzzles, [](const scan::Puzzle& found) {
                    return found.layout.side() != puzzle::kClassicSide || found.isPartOfSamurai;
                });
            }
            const bool isSolved = scan::countSolved(result) > 0;
            wasSolved_ |= isSolved;
            progress_.erase();
            report_->addFrame(index, result, frames);
            progress_.showFrame(index, count);
            if (frames == Frames::pages && index > 0) {
                attemptOverlay([&](OverlayWriter& writer) {
                    writer.finish();
                    overlay_.emplace(overlayPaths_->pathForPage(overlayPath_, index), std::nullopt,
                                     command_.layers);
                });
            }
            attemptOverlay(
                [&](OverlayWriter& writer) { writer.add(*frame, file.seconds(), result, isSolved); });
        }
    }

    /// An overlay that fails is given up, and the scan goes on.
    template <typename Step>
    void attemptOverlay(Step step) {
        if (overlay_ && !attempt([&] { step(*overlay_); })) {
            overlay_.reset();
        }
    }

    template <typename Step>
    bool attempt(Step step) {
        try {
            step();
            return true;
        } catch (const std::exception& error) {
            // Even a lack of memory need not stop the other files.
            const QString message = media::describeFailure(path_, error);
            progress_.erase();
            printMessage(message);
            report_->addError(message);
            hasFailed_ = true;
            return false;
        }
    }

    QString path_;
    const ScanCommand& command_;
    std::optional<OverlayPaths>& overlayPaths_;
    ProgressLine& progress_;
    std::unique_ptr<Report> report_;
    QString overlayPath_; ///< The first page's overlay, if there are several pages.
    std::optional<OverlayWriter> overlay_;
    bool wasSolved_ = false;
    bool hasFailed_ = false;
};

} // namespace

ExitStatus run(const ScanCommand& command) {
    std::optional<OverlayPaths> overlayPaths;
    if (command.overlay) {
        overlayPaths.emplace(*command.overlay, command.files, command.force);
    }
    ProgressLine progress(static_cast<int>(command.files.size()));
    ExitStatus status = ExitStatus::solved;
    for (const QString& path : command.files) {
        status = std::max(status, FileScan(path, command, overlayPaths, progress).run());
    }
    return status;
}

} // namespace sudokucam::cli

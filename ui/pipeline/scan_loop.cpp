#include "pipeline/scan_loop.h"

#include "media/failure.h"
#include "media/image_frame.h"
#include "pipeline/scan_exchange.h"
#include "scan/scanner.h"

namespace sudokucam::pipeline {
namespace {

cv::Mat3b rotated(const cv::Mat3b& pixels, Rotation rotation) {
    using enum media::Orientation;
    constexpr std::array kTurns{upright, turnRight, turnHalf, turnLeft};
    return media::turnedUpright(pixels, kTurns[static_cast<std::size_t>(rotation)]);
}

/// Gives each source a scanner of its own, so that no evidence carries over.
class JobScanner {
public:
    ScannedFrame run(const ScanExchange::Job& job) {
        ScannedFrame scanned{job.frame, {}, job.isReinspection, {}};
        try {
            scanned.frame.pixels = rotated(job.frame.pixels, job.rotation);
            scanned.result = resultOf(scanned.frame.pixels, job);
        } catch (const std::exception& error) {
            scanned.error = media::describeCause(error);
            scanned.result.generation = job.request.generation;
        }
        return scanned;
    }

private:
    scan::Result resultOf(const cv::Mat3b& pixels, const ScanExchange::Job& job) {
        if (job.frame.isStill) {
            return scan::scanPicture(pixels, job.request);
        }
        if (source_ != job.frame.source) {
            source_ = job.frame.source;
            scanner_ = scan::Scanner();
        } else if (job.isReinspection) {
            return scanner_.reinspect(pixels, job.request);
        } else if (job.frame.jump && job.frame.jump->to == capture::Jump::To::there) {
            scanner_.cut(); // or the last page's answer could stay on a paused frame of the next
        }
        return scanner_.scan(pixels, job.request);
    }

    std::optional<SourceTag> source_;
    scan::Scanner scanner_;
};

} // namespace

void runScanLoop(ScanExchange& exchange, const std::function<void()>& announceResult) {
    JobScanner scanner;
    while (const auto job = exchange.awaitJob()) {
        if (exchange.offerResult(std::make_shared<const ScannedFrame>(scanner.run(*job)))) {
            announceResult();
        }
    }
}

} // namespace sudokucam::pipeline

#include "pipeline/scan_loop.h"

#include "media/failure.h"
#include "pipeline/scan_exchange.h"
#include "scan/scanner.h"

#include <opencv2/core.hpp>

namespace sudokucam::pipeline {
namespace {

cv::Mat3b rotated(const cv::Mat3b& pixels, Rotation rotation) {
    if (rotation == Rotation::none) {
        return pixels;
    }
    constexpr std::array kTurns{cv::ROTATE_90_CLOCKWISE, cv::ROTATE_180, cv::ROTATE_90_COUNTERCLOCKWISE};
    cv::Mat3b turned;
    cv::rotate(pixels, turned, kTurns[static_cast<std::size_t>(rotation) - 1]);
    return turned;
}

/// Judged by the direction of the main puzzle's columns, which mirroring does not change.
Rotation turnToUpright(const scan::Result& result) {
    if (result.puzzles.empty()) {
        return Rotation::none;
    }
    const mesh::Quad corners = result.puzzles.front().mesh.corners();
    const cv::Point2f down = corners[2] + corners[3] - corners[0] - corners[1];
    if (std::abs(down.x) > std::abs(down.y)) {
        return down.x > 0 ? Rotation::right : Rotation::left;
    }
    return down.y > 0 ? Rotation::none : Rotation::half;
}

/// Gives each source a scanner of its own, so that no evidence carries over.
class JobScanner {
public:
    ScannedFrame run(const ScanExchange::Job& job) {
        ScannedFrame scanned{job.frame, {}, job.isReinspection, {}};
        try {
            if (job.frame.isStill) {
                scanStill(job, scanned);
            } else {
                scanned.frame.pixels = rotated(job.frame.pixels, job.rotation);
                scanned.result = resultOf(scanned.frame.pixels, job);
            }
        } catch (const std::exception& error) {
            scanned.error = media::describeCause(error);
            scanned.result.generation = job.request.generation;
        }
        return scanned;
    }

private:
    /// A still picture's upright rotation is found once per source, and dropped if it solves fewer puzzles.
    /// The user's rotation is applied on top of it.
    void scanStill(const ScanExchange::Job& job, ScannedFrame& scanned) {
        const auto scanTurned = [&](Rotation turn, const scan::Request& request) {
            scanned.frame.pixels = rotated(job.frame.pixels, turn);
            scanned.result = scan::scanPicture(scanned.frame.pixels, request);
        };
        if (source_ != job.frame.source) {
            scan::Request withoutCorners = job.request;
            withoutCorners.corners.reset();
            scanTurned(Rotation::none, withoutCorners);
            upright_ = turnToUpright(scanned.result);
            if (upright_ != Rotation::none) {
                const ScannedFrame unrotated = scanned;
                scanTurned(upright_, withoutCorners);
                if (scan::countSolved(scanned.result) < scan::countSolved(unrotated.result)) {
                    upright_ = Rotation::none;
                    scanned = unrotated;
                }
            }
            source_ = job.frame.source;
            if (job.rotation == Rotation::none && !job.request.corners) {
                return;
            }
        }
        scanTurned(combined(upright_, job.rotation), job.request);
    }

    scan::Result resultOf(const cv::Mat3b& pixels, const ScanExchange::Job& job) {
        if (job.request.corners) {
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
    Rotation upright_ = Rotation::none;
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

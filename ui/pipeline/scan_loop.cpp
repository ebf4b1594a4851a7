#include "pipeline/scan_loop.h"

#include "pipeline/scan_exchange.h"
#include "scan/scanner.h"

namespace sudokucam::pipeline {
namespace {

/// Gives each source a scanner of its own, so that no evidence carries over.
class JobScanner {
public:
    ScannedFrame run(const ScanExchange::Job& job) {
        ScannedFrame scanned{job.frame, {}, job.isReinspection, {}};
        try {
            scanned.result = resultOf(job);
        } catch (const std::exception& error) {
            scanned.error = QString::fromUtf8(error.what()).simplified();
            scanned.result.generation = job.request.generation;
            source_.reset();
        }
        return scanned;
    }

private:
    scan::Result resultOf(const ScanExchange::Job& job) {
        if (job.frame.isStill) {
            return scan::scanPicture(job.frame.pixels, job.request);
        }
        if (source_ != job.frame.source) {
            source_ = job.frame.source;
            scanner_ = scan::Scanner();
        } else if (job.isReinspection) {
            return scanner_.reinspect(job.frame.pixels, job.request);
        }
        return scanner_.scan(job.frame.pixels, job.request);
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

#include "scan/search_runner.h"

#include "find/samurai.h"
#include "mesh/snap.h"

namespace sudokucam::scan {
namespace {

void runSearch(const find::SearchSettings& settings, find::GridFinder& finder, const ScanJob& job,
               GridKeeper& keeper) {
    const auto handOver = [&](const std::vector<mesh::LocatedGrid>& grids) {
        job.stopwatch.lap(Stage::find);
        bool isSatisfied = false;
        for (const mesh::LocatedGrid& located : grids) {
            const mesh::LocatedGrid best = mesh::preferLightLines(job.pyramid, located);
            find::SearchSettings foundBy = settings;
            foundBy.polarity = best.linePolarity;
            const std::optional<mesh::LocatedGrid> whole = find::samuraiAround(job.pyramid, best);
            isSatisfied |= (whole && keeper.take(*whole, foundBy, job)) || keeper.take(best, foundBy, job);
        }
        return isSatisfied;
    };
    const Finder choice = job.request.options.finder;
    const std::vector<mesh::Mesh> settled = keeper.settled();
    finder.prepare(job.pyramid, settings);
    const bool isSatisfied = choice != Finder::cells && handOver(finder.findByHough(settled));
    if (choice != Finder::hough && !isSatisfied) {
        handOver(finder.findByCells(settled));
    }
}

} // namespace

void runSearches(const SearchSchedule& schedule, find::GridFinder& finder, const ScanJob& job,
                 GridKeeper& keeper) {
    for (const ScheduledSearch& search : schedule) {
        if (keeper.bestFound() <= search.upTo) {
            runSearch(search.settings, finder, job, keeper);
        }
    }
}

std::optional<find::FinderTrace> traceSearch(const find::SearchSettings& settings, find::GridFinder& finder,
                                             const ScanJob& job) {
    const Tracing& tracing = job.request.tracing;
    if (!tracing.hough && !tracing.cellComponents) {
        return std::nullopt;
    }
    find::FinderTrace trace;
    finder.prepare(job.pyramid, settings);
    if (tracing.hough) {
        finder.findByHough({}, &trace);
    }
    if (tracing.cellComponents) {
        finder.findByCells({}, &trace);
    }
    return trace;
}

} // namespace sudokucam::scan

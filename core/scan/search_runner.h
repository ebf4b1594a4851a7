#pragma once

#include "scan/request.h"
#include "scan/search_schedule.h"
#include "scan/stopwatch.h"

#include <optional>

namespace sudokucam::scan {

/// What every step of scanning one picture or frame works on.
struct ScanJob {
    const mesh::Pyramid& pyramid;
    const Request& request;
    Stopwatch& stopwatch;
};

/// Reads and keeps the grids that searches find.
class GridKeeper {
public:
    virtual ~GridKeeper() = default;

    /// Whether a grid was dropped because the limit on grids was reached.
    [[nodiscard]] bool hasMoreGrids() const { return hasMoreGrids_; }
    [[nodiscard]] virtual BestFound bestFound() const = 0;
    /// The grids that no search need find again.
    [[nodiscard]] virtual std::vector<mesh::Mesh> settled() const = 0;
    /// Reads a grid that was found. Returns whether it is good enough to skip the other finder.
    virtual bool take(const mesh::LocatedGrid& located, const find::SearchSettings& foundBy,
                      const ScanJob& job) = 0;

protected:
    bool hasMoreGrids_ = false;
};

void runSearches(const SearchSchedule& schedule, find::GridFinder& finder, const ScanJob& job,
                 GridKeeper& keeper);

/// Runs the finders over the whole picture to record a trace, if the debug layers ask for one.
std::optional<find::FinderTrace> traceSearch(const find::SearchSettings& settings, find::GridFinder& finder,
                                             const ScanJob& job);

} // namespace sudokucam::scan

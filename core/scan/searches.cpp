#include "scan/searches.h"

namespace sudokucam::scan {

void runSearch(grid::GridFinder& finder, const grid::Pyramid& pyramid, const grid::Search& search,
               Finder choice, const std::vector<grid::Mesh>& known, const GridTaker& take) {
    finder.look(pyramid, search);
    bool isSatisfied = false;
    if (choice != Finder::cells) {
        for (const grid::LocatedGrid& located : finder.findByHough(known)) {
            isSatisfied = take(located) || isSatisfied;
        }
    }
    if (choice != Finder::hough && !isSatisfied) {
        for (const grid::LocatedGrid& located : finder.findByCells(known)) {
            take(located);
        }
    }
}

std::optional<grid::FinderTrace> traceSearch(grid::GridFinder& finder, const grid::Pyramid& pyramid,
                                             const grid::Search& search, const Tracing& tracing) {
    if (!tracing.hough && !tracing.cellComponents) {
        return std::nullopt;
    }
    grid::FinderTrace trace;
    finder.look(pyramid, search);
    if (tracing.hough) {
        finder.findByHough({}, &trace);
    }
    if (tracing.cellComponents) {
        finder.findByCells({}, &trace);
    }
    return trace;
}

} // namespace sudokucam::scan

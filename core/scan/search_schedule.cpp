#include "scan/searches.h"

namespace sudokucam::scan {

void runSearch(find::GridFinder& finder, const mesh::Pyramid& pyramid, const find::Search& search,
               Finder choice, const std::vector<mesh::Mesh>& known, const GridTaker& take) {
    finder.look(pyramid, search);
    bool isSatisfied = false;
    if (choice != Finder::cells) {
        for (const mesh::LocatedGrid& located : finder.findByHough(known)) {
            isSatisfied = take(located) || isSatisfied;
        }
    }
    if (choice != Finder::hough && !isSatisfied) {
        for (const mesh::LocatedGrid& located : finder.findByCells(known)) {
            take(located);
        }
    }
}

std::optional<find::FinderTrace> traceSearch(find::GridFinder& finder, const mesh::Pyramid& pyramid,
                                             const find::Search& search, const Tracing& tracing) {
    if (!tracing.hough && !tracing.cellComponents) {
        return std::nullopt;
    }
    find::FinderTrace trace;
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

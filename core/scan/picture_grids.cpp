#include "scan/picture_grids.h"

#include "find/samurai.h"
#include "scan/corrections.h"
#include "scan/decision.h"
#include "scan/ranking.h"
#include "scan/report.h"
#include "scan/thresholds.h"
#include "verdict/layouts.h"

#include <algorithm>

namespace sudokucam::scan {
namespace {

using verdict::Status;

/// In sure cells. Any verdict beats none; between equals, the surer cells win.
float meritOf(const Puzzle& found) {
    float merit = found.status == Status::uncertain ? 0 : found.cells.size();
    merit += found.status == Status::solved ? found.cells.size() : 0;
    for (const verdict::CellReading& cell : found.cells) {
        merit += cell.confidence;
    }
    return merit;
}

} // namespace

Yield PictureGrids::yield() const {
    if (std::ranges::any_of(grids_, [](const Grid& grid) { return grid.puzzle.status == Status::solved; })) {
        return Yield::answer;
    }
    return grids_.empty() ? Yield::nothing : Yield::grid;
}

std::vector<mesh::Mesh> PictureGrids::settled() const {
    std::vector<mesh::Mesh> meshes;
    for (const Grid& grid : grids_) {
        if (grid.puzzle.status != Status::uncertain) {
            meshes.push_back(grid.puzzle.mesh);
        }
    }
    return meshes;
}

bool PictureGrids::take(const mesh::LocatedGrid& located, const find::SearchSettings& foundBy,
                        const ScanJob& job) {
    const page::FrontView view = page::viewFromFront(job.pyramid, located);
    page::Inspection inspection = page::inspect(view, job.request.options.reader, page::Care::close,
                                                page::findCages(view, job.pyramid, located.mesh));
    inspection.reading.isPartOfSamurai = find::isCornerOfSamurai(job.pyramid, located);
    const auto isRival = [&](const Grid& other) { return find::overlap(other.puzzle.mesh, located.mesh); };
    // A poorer look at the same grid may miss the marks, and must not take other rules for that.
    for (const Grid& other : grids_) {
        const page::Reading& earlier = other.inspection.reading;
        if (isRival(other) && earlier.side() == view.side()) {
            inspection.reading.showsUnknownRule |= earlier.showsUnknownRule;
            inspection.reading.showedPieces |= earlier.showedPieces || verdict::showsCagesOrPieces(earlier);
        }
    }
    const mesh::Mesh upright = page::upright(located.mesh, inspection.turn);
    page::readNotes(job.pyramid, upright, inspection.reading);
    job.stopwatch.lap(Stage::read);
    const verdict::Verdict verdict = decideOn(inspection, upright, job, solver_);
    job.stopwatch.lap(Stage::decide);
    if (verdict.status != Status::solved && !looksLikePuzzle(located.ruling, inspection.reading, verdict)) {
        return false;
    }
    Puzzle found = report(upright, inspection, verdict, job.request.tracing);
    const auto isBetterRival = [&](const Grid& other) {
        const float headStart =
            other.foundBy.polarity == foundBy.polarity ? 0 : kThresholds.ranking.polarityHeadStart;
        return isRival(other) && meritOf(other.puzzle) + headStart >= meritOf(found);
    };
    if (std::ssize(grids_) == kThresholds.searches.mostGrids && std::ranges::none_of(grids_, isRival)) {
        hasMoreGrids_ = true;
    } else if (std::ranges::none_of(grids_, isBetterRival)) {
        std::erase_if(grids_, isRival);
        grids_.push_back({std::move(found), inspection, foundBy});
    }
    return verdict.status == Status::solved;
}

std::vector<Puzzle> PictureGrids::conclude(const ScanJob& job) {
    const Request& request = job.request;
    std::vector<Puzzle> puzzles;
    for (Grid& grid : grids_) {
        // Ids come from the reading alone, so that a correction cannot move to another grid.
        const auto id = static_cast<PuzzleId>(puzzles.size() + 1);
        if (request.corrects(id) || request.vouched.contains(id)) {
            applyCorrections(request, id, grid.inspection.reading);
            solve::RationedSolver solver(solve::Effort::exhaustive);
            const verdict::Verdict read = decideOn(grid.inspection, grid.puzzle.mesh, job, solver);
            grid.puzzle = report(
                grid.puzzle.mesh, grid.inspection,
                read.solution ? read : vouchedAnswer(request, id, grid.inspection.reading).value_or(read),
                request.tracing);
        }
        grid.puzzle.id = id;
        puzzles.push_back(std::move(grid.puzzle));
    }
    rankPuzzles(puzzles, job.pyramid.size(), request.mainPuzzle);
    mainFoundBy_ = puzzles.empty() ? kUsualSearch : grids_[static_cast<int>(puzzles.front().id) - 1].foundBy;
    return puzzles;
}

} // namespace sudokucam::scan

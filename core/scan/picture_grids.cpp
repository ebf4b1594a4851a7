#include "scan/picture_grids.h"

#include "find/samurai.h"
#include "scan/corrections.h"
#include "scan/plausibility.h"
#include "scan/ranking.h"
#include "scan/report.h"
#include "scan/thresholds.h"
#include "verdict/layouts.h"

#include <algorithm>

namespace sudokucam::scan {
namespace {

using verdict::Status;

/// In sure cells. An answer beats any other verdict, which beats none; then confidence decides.
float meritOf(const Puzzle& found) {
    float merit = found.status == Status::uncertain ? 0 : found.cells.size();
    merit += found.status == Status::solved ? found.cells.size() : 0;
    for (const verdict::CellReading& cell : found.cells) {
        merit += cell.confidence;
    }
    return merit;
}

} // namespace

BestFound PictureGrids::bestFound() const {
    if (std::ranges::any_of(grids_, [](const Grid& grid) { return grid.puzzle.status == Status::solved; })) {
        return BestFound::answer;
    }
    return grids_.empty() ? BestFound::nothing : BestFound::grid;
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
    page::Inspection view = page::inspect(job.pyramid, located, job.request.options.reader);
    page::readCloseUps(job.pyramid, view.reading.odds.cells(), view);
    const auto same = std::ranges::find_if(grids_, [&](const Grid& other) {
        return mesh::cellsApart(other.puzzle.mesh, view.mesh) < kThresholds.evidence.coinciding;
    });
    const bool isKnown = same != grids_.end();
    Grid grid = isKnown ? *same : Grid();
    grid.evidence.addView(view.reading);
    if (const float weight = weightOf(view.reading); weight > grid.bestWeight) {
        grid = {{}, std::move(view), grid.evidence, weight, foundBy};
    }
    page::Reading& reading = grid.inspection.reading = grid.evidence.reading();
    reading.isPartOfSamurai = find::isCornerOfSamurai(job.pyramid, located);
    const auto isRival = [&](const Grid& other) { return find::overlap(other.puzzle.mesh, located.mesh); };
    // A misplaced mesh may miss the jigsaw pieces that another saw, and must not assume square boxes.
    for (const Grid& other : grids_) {
        const page::Reading& earlier = other.inspection.reading;
        reading.showedPieces |= !isKnown && isRival(other) && earlier.side() == reading.side() &&
                                (earlier.showedPieces || verdict::showsCagesOrPieces(earlier));
    }
    job.stopwatch.lap(Stage::read);
    verdict::Verdict verdict = verdict::decide(reading, job.request.options.rules, solver_);
    if (verdict.status == Status::multiple &&
        page::findNumbersOutside(job.pyramid.colour(), grid.inspection)) {
        verdict = verdict::decide(reading, job.request.options.rules, solver_);
    }
    job.stopwatch.lap(Stage::decide);
    if (!isKnown && verdict.status != Status::solved && !job.request.corners &&
        !looksLikePuzzle(located.ruling, reading, verdict)) {
        return false;
    }
    grid.puzzle = report(grid.inspection, verdict, job.request.tracing);
    const auto isBetterRival = [&](const Grid& other) {
        const float headStart =
            other.foundBy.polarity == foundBy.polarity ? 0 : kThresholds.ranking.polarityHeadStart;
        return isRival(other) && meritOf(other.puzzle) + headStart >= meritOf(grid.puzzle);
    };
    if (isKnown) {
        *same = std::move(grid);
    } else if (std::ssize(grids_) == kThresholds.searches.mostGrids &&
               std::ranges::none_of(grids_, isRival)) {
        hasMoreGrids_ = true;
    } else if (std::ranges::none_of(grids_, isBetterRival)) {
        std::erase_if(grids_, isRival);
        grids_.push_back(std::move(grid));
    }
    return verdict.status == Status::solved;
}

std::vector<Puzzle> PictureGrids::conclude(const ScanJob& job) {
    const Request& request = job.request;
    // If a whole puzzle is solved, a grid that runs out of the picture is only its neighbour on the page.
    const auto isCutOff = [](const Grid& grid) {
        return std::ranges::count(grid.inspection.view.visibility, page::Visibility::outside) > 0;
    };
    if (std::ranges::any_of(grids_,
                            [&](const Grid& grid) { return grid.puzzle.solution && !isCutOff(grid); })) {
        std::erase_if(grids_, isCutOff);
    }
    std::vector<Puzzle> puzzles;
    for (Grid& grid : grids_) {
        // Ids come from the reading alone, so that a correction cannot move to another grid.
        const auto id = static_cast<PuzzleId>(puzzles.size() + 1);
        page::Reading& reading = grid.inspection.reading;
        if (const Edits edits = request.editsOf(id, reading.side()); edits.corrects() || edits.vouched) {
            applyCorrections(edits, reading);
            solve::BudgetedSolver solver(solve::Effort::exhaustive);
            const verdict::Verdict read = verdict::decide(reading, request.options.rules, solver);
            const auto vouched =
                read.solution ? std::nullopt : vouchedAnswer(edits, request.options.rules, reading);
            grid.puzzle = report(grid.inspection, vouched.value_or(read), request.tracing);
        }
        grid.puzzle.id = id;
        puzzles.push_back(std::move(grid.puzzle));
    }
    rankPuzzles(puzzles, job.pyramid.size(), request.mainPuzzle);
    mainFoundBy_ = puzzles.empty() ? kUsualSearch : grids_[static_cast<int>(puzzles.front().id) - 1].foundBy;
    return puzzles;
}

} // namespace sudokucam::scan

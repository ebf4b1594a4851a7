#include "session/scan_update.h"

#include "page/thresholds.h"
#include "puzzle/layout_edits.h"

namespace sudokucam::session {
namespace {

using game::Trust;
using puzzle::Cell;

void copyAttempt(const verdict::Attempt& attempt, Cell cell, game::Paper& paper) {
    paper.written[cell] = attempt.isEntry();
    paper.entries[cell] = attempt.digit;
    paper.lastLegible[cell] = attempt.digit.isBlank() ? paper.lastLegible[cell] : attempt.digit;
    // Notes take several frames to read, so keep the old ones until then.
    if (attempt.kind != page::Kind::notes || !attempt.notes.isEmpty()) {
        paper.notes[cell] = attempt.notes;
    }
}

/// The cells of each cage whose sum or outline is not read surely, and those in no cage.
puzzle::PerCell<bool> doubtfulCagesOf(const puzzle::Layout& layout, const page::CageOdds& odds) {
    constexpr float kSure = page::kThresholds.network.sure;
    puzzle::PerCell<bool> doubtful(layout.side());
    for (std::size_t index = 0; const puzzle::Edge& edge : puzzle::edgesOfSquare(layout.side())) {
        const bool isBorder = puzzle::cageOf(layout, edge.from) != puzzle::cageOf(layout, edge.to);
        if ((isBorder ? 1.F : -1.F) * odds.borders[index++] < kSure) {
            doubtful[edge.from] = doubtful[edge.to] = true;
        }
    }
    for (const puzzle::Cage& cage : layout.cages()) {
        const std::optional<digits::SumCosts>& costs = odds.sums[cage.cells.front()];
        const bool isSure = costs &&
                            std::ranges::count_if(
                                *costs, [&](float cost) { return cost < (*costs)[cage.sum] + kSure; }) == 1 &&
                            std::ranges::none_of(cage.cells, [&](Cell cell) { return doubtful[cell]; });
        for (const Cell cell : cage.cells) {
            doubtful[cell] = !isSure;
        }
    }
    for (const Cell cell : layout.cells()) {
        doubtful[cell] |= puzzle::cageOf(layout, cell) == nullptr;
    }
    return doubtful;
}

void copyLayout(const scan::Puzzle& found, game::Paper& paper) {
    if (found.isLayoutStated) {
        return;
    }
    paper.layout = found.layout;
    paper.walls.reset();
    paper.doubtfulCages = found.cages ? doubtfulCagesOf(found.layout, *found.cages)
                                      : puzzle::PerCell<bool>(found.layout.side());
    if (!found.isLayoutRead && !found.cages && !found.isPartOfSamurai && !found.walls.empty() &&
        found.layout.rules() != puzzle::Rules::samurai) {
        const puzzle::Walls walls = page::likeliestWalls(found.walls, found.layout.side());
        const std::optional<puzzle::Layout> closed = puzzle::withWalls(found.layout, walls);
        paper.layout = closed.value_or(found.layout).writingNumbers(found.layout.writesNumbers());
        paper.walls = closed ? std::nullopt : std::optional(walls);
    }
}

} // namespace

game::Game updatedFromScan(game::Game game, const scan::Puzzle& found) {
    game::Paper& paper = game.paper;
    if (game.origin != game::Origin::scanned) {
        paper.clues = game.clues();
        game.user.clues.clear();
        game.origin = game::Origin::scanned;
    }
    if (game.trust != Trust::unchecked && !found.solution) {
        return game;
    }
    const bool wasSettled = game.trust == Trust::settled;
    const puzzle::Board read = scan::cluesOf(found);
    for (const Cell cell : found.layout.cells()) {
        const verdict::CellReading& reading = found.cells[cell];
        const bool isUnknown = reading.content == verdict::Content::unknown;
        const bool isSeen = !reading.covered && !isUnknown && reading.attempt.kind != page::Kind::damaged;
        paper.unseen[cell] = !isSeen && (paper.unseen[cell] || !wasSettled);
        if (isSeen) {
            copyAttempt(reading.attempt, cell, paper);
        }
        if (!found.isVouched && !reading.corrected && !(isUnknown && wasSettled)) {
            paper.clues[cell] = read[cell];
            paper.doubtful[cell] = isUnknown || reading.doubtful || reading.repaired;
        }
    }
    if (!found.isVouched) {
        copyLayout(found, paper);
        game.trust = found.solution ? Trust::settled : Trust::unchecked;
        paper.suggestsDiagonals = found.suggestsDiagonals;
    }
    return game;
}

} // namespace sudokucam::session

#include "page/inspection.h"

#include "digits/readers.h"
#include "page/orientation.h"
#include "page/scores.h"

#include <opencv2/core.hpp>

namespace sudokucam::page {
namespace {

using puzzle::Cell;

struct ScoredPage {
    mesh::Mesh mesh;
    digits::Levels levels;
    PageScores scores;
    std::array<float, digits::kAllTurns.size()> turnLogs{};
};

ScoredPage scoreFront(const cv::Mat3b& front, const mesh::Mesh& mesh) {
    const digits::Planes planes = digits::planesOf(front);
    ScoredPage scored{mesh, planes.levels, PageScores(mesh.cells())};
    std::ranges::copy(digits::scorePage(planes), scored.scores.begin());
    scored.turnLogs = turnLogsOf(scored.scores);
    return scored;
}

ScoredPage scoreAlong(const cv::Mat3b& picture, const mesh::Mesh& mesh) {
    return scoreFront(mesh::rectifySmoothly(picture, mesh, digits::kPageSampling), mesh);
}

/// Starts from the zones' vote, which fails on handwriting, and tries other turns until the network finds the
/// page upright. The network tells that a page is not upright more reliably than which way it lies.
ScoredPage scoreUpright(const cv::Mat3b& picture, const mesh::Mesh& mesh, digits::Turn voted) {
    constexpr int kMostTries = 4;
    ScoredPage best = scoreAlong(picture, upright(mesh, voted));
    const mesh::Mesh first = best.mesh;
    std::array untried = best.turnLogs;
    untried[0] = std::numeric_limits<float>::lowest();
    for (int tries = 1; tries < kMostTries && std::exp(best.turnLogs[0]) < 0.5F; ++tries) {
        float& likeliest = *std::ranges::max_element(untried);
        likeliest = std::numeric_limits<float>::lowest();
        ScoredPage other =
            scoreAlong(picture, upright(first, digits::kAllTurns[&likeliest - untried.data()]));
        if (other.turnLogs[0] > best.turnLogs[0]) {
            best = std::move(other);
        }
    }
    return best;
}

/// A transposed killer has its sums in the top left corner too, and they are too small for the page network.
/// So this reads some sums both ways, and transposes the page if they read better then.
ScoredPage withSumsUpright(const mesh::Pyramid& pyramid, ScoredPage scored) {
    std::vector<Cell> cells;
    std::ranges::copy_if(scored.scores.cells(), std::back_inserter(cells),
                         [&](Cell cell) { return scored.scores[cell].sum > 0; });
    if (std::ssize(cells) < scored.mesh.cells()) {
        return scored;
    }
    const auto leastSumCost = [&](const mesh::Mesh& mesh, cv::Point cell) {
        digits::SumCosts costs = digits::readSum(digits::closeUpOfSum(pyramid, mesh, cell));
        digits::normalise(costs);
        return std::ranges::min(std::span(costs).subspan(1));
    };
    const mesh::Mesh transposed = upright(scored.mesh, {.transpose = true});
    float against = 0;
    for (const Cell cell : std::span(cells).first(scored.mesh.cells())) {
        against += leastSumCost(scored.mesh, {cell.column(), cell.row()}) -
                   leastSumCost(transposed, {cell.row(), cell.column()});
    }
    if (against <= 0) {
        return scored;
    }
    // The orientation of the digits in the cells counts too.
    ScoredPage other = scoreAlong(pyramid.colour(), transposed);
    return against > static_cast<float>(scored.mesh.cells()) * (scored.turnLogs[0] - other.turnLogs[0])
               ? other
               : scored;
}

void blendInReader(digits::Reader reader, const PageGlyphs& glyphs, Reading& reading) {
    if (reading.digitCount() > digits::kDigitCount || reading.cages) {
        return; // the readers know no letters, and would take a sum for part of a digit
    }
    for (const Cell cell : reading.odds.cells()) {
        std::optional<CellOdds> odds = reading.odds[cell];
        const std::optional<digits::Glyph>& glyph = glyphs.byCell[cell];
        if (!odds || !glyph || odds->writtenOdds > 0 || odds->oddsOf({Kind::clue, Kind::entry}) < 0) {
            continue;
        }
        const digits::Opinion opinion = digits::read(*glyph, reader);
        // A glyph unlike any digit may have a crease or a drawn diagonal through it.
        if (opinion.strangeness > 1) {
            continue;
        }
        const bool isChosen = reader != digits::Reader::automatic;
        std::ranges::transform(
            odds->costs, opinion.costs, odds->costs.begin(), [&](float networkCost, float readerCost) {
                constexpr auto kWeights = kThresholds.network;
                return isChosen ? kWeights.calibration * readerCost + kWeights.readerShare * networkCost
                                : networkCost + kWeights.readerShare * readerCost;
            });
        digits::normalise(odds->costs);
        reading.set(cell, *odds);
    }
}

} // namespace

bool Inspection::isCovered(Cell cell) const {
    return !reading.evidence[cell] &&
           view.visibility[cell] >= (reading.odds[cell] ? Visibility::faded : Visibility::hidden);
}

bool Inspection::isDim() const {
    constexpr float kInkDeviations = 2;
    return levels.median[1] + kInkDeviations * levels.contrast < kThresholds.ink.dimmest;
}

Inspection inspect(const mesh::Pyramid& pyramid, const mesh::LocatedGrid& located, digits::Reader reader) {
    FrontView view = viewFromFront(pyramid, located);
    const std::span<const Cell> cells = puzzle::cellsOfSquare(view.side());
    PageGlyphs glyphs = findGlyphs(view, cells);
    ScoredPage scored =
        withSumsUpright(pyramid, scoreUpright(pyramid.colour(), located.mesh, voteOnTurn(glyphs)));
    digits::Turn turn = turnTowards(located.mesh, scored.mesh);
    Reading reading = readingOf(scored.scores, upright(view, turn));
    if (const float foreign = reading.whole.foreignSymbols; foreign > 0) {
        // Unknown symbols do not show which way is up, so the page keeps its orientation in the picture.
        turn = turnTowards(located.mesh, mesh::Mesh::fromHomography(cv::Matx33d::eye(), view.side()));
        scored = scoreAlong(pyramid.colour(), upright(located.mesh, turn));
        reading = readingOf(scored.scores, upright(view, turn));
        reading.whole.foreignSymbols = foreign;
    }
    if (turn != digits::Turn()) {
        view = upright(view, turn);
        glyphs = findGlyphs(view, cells);
    }
    blendInReader(reader, glyphs, reading);
    reading.sharpness = glyphs.sharpnessOf(reading.cellsHolding(Kind::clue));

    if (reading.cages) {
        std::vector<Cell> seen;
        std::ranges::copy_if(cells, std::back_inserter(seen),
                             [&](Cell cell) { return reading.evidence[cell].has_value(); });
        reading.cages->sums = readSums(pyramid, scored.mesh, seen);
    }
    return {scored.mesh, std::move(view), std::move(glyphs), scored.levels, std::move(reading)};
}

void readAveraged(const cv::Mat3b& picture, MeanFront& mean, Inspection& inspection) {
    const cv::Mat3b front = mean.add(mesh::rectifySmoothly(picture, inspection.mesh, digits::kPageSampling));
    Reading averaged = readingOf(scoreFront(front, inspection.mesh).scores, inspection.view);
    averaged.cages = inspection.reading.cages;
    averaged.sharpness = inspection.reading.sharpness;
    inspection.reading = std::move(averaged);
}

CellOdds rereadCell(const cv::Mat3b& picture, const Inspection& inspection, cv::Point cell) {
    const auto corner = [&](int across, int down) {
        return inspection.mesh.toPicture(cell + cv::Point(across, down));
    };
    const mesh::Mesh own =
        mesh::Mesh::fromCorners({corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)}, 1);
    const cv::Mat3b front = mesh::rectifySmoothly(picture, own, digits::kPageSampling);
    return oddsOf(digits::scoreCell(digits::planesOf(front, inspection.levels)),
                  inspection.reading.alphabet.value_or(digits::Alphabet::fromOne),
                  inspection.reading.digitCount());
}

bool findNumbersOutside(const cv::Mat3b& picture, Inspection& inspection) {
    const int side = inspection.mesh.cells();
    for (const cv::Point along : {cv::Point(1, 0), cv::Point(0, 1)}) {
        int numbers = 0;
        for (int place = 0; place < side; ++place) {
            const CellOdds odds = rereadCell(picture, inspection, (place + 1) * along - cv::Point(1, 1));
            numbers += static_cast<int>(digits::lead(odds.costs) > kThresholds.network.sure);
        }
        if (2 * numbers < side) {
            return false;
        }
    }
    inspection.reading.whole.unknownRule = kThresholds.network.sure;
    return true;
}

void readCloseUps(const mesh::Pyramid& pyramid, std::span<const Cell> cells, Inspection& inspection) {
    for (const Cell cell : cells) {
        std::optional<CellOdds> odds = inspection.reading.odds[cell];
        if (!odds || !odds->needsCloseUp()) {
            continue;
        }
        const cv::Point place(cell.column(), cell.row());
        if (odds->likeliest() == Kind::notes) {
            odds->notes = digits::readNotes(digits::closeUpOfNotes(pyramid, inspection.mesh, place));
        } else {
            digits::DigitCosts costs =
                digits::readEntry(digits::closeUpOfEntry(pyramid, inspection.mesh, place));
            std::ranges::for_each(costs, [](float& cost) { cost *= kThresholds.network.handCalibration; });
            digits::blend(odds->costs, costs, kThresholds.network.closeUpShare);
            digits::normalise(odds->costs);
        }
        inspection.reading.set(cell, *odds);
    }
}

} // namespace sudokucam::page

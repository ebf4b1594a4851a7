#include "scan/report.h"

#include "verdict/cell_reading.h"

#include <algorithm>
#include <cmath>

namespace sudokucam::scan {
namespace {

using puzzle::Cell;

ReadingTrace traceReading(const page::Inspection& inspection) {
    ReadingTrace trace{
        inspection.view.front, cv::Mat1b::zeros(inspection.view.front.size()), {}, inspection.reading.odds};
    for (const Cell place : inspection.glyphs.byCell.cells()) {
        const std::optional<digits::Glyph>& mark = inspection.glyphs.byCell[place];
        const verdict::CellReading read = verdict::readCell(inspection.reading.evidence[place]);
        const page::CellOdds odds =
            inspection.reading.odds[place].value_or(page::certainly(page::Kind::empty));
        const bool isHandwriting =
            read.digit.isBlank() && odds.likeliest() == page::Kind::entry && odds.writtenOdds > 0;
        if (!mark || (read.digit.isBlank() && !read.doubtful && odds.likeliest() != page::Kind::entry)) {
            continue;
        }
        cv::Mat1b blob = trace.blobs(page::cellPixels(place));
        for (int y = 0; y < blob.rows; ++y) {
            for (int x = 0; x < blob.cols; ++x) {
                blob(y, x) = ((mark->mask[y] >> x) & 1U) != 0 ? 255 : 0;
            }
        }
        GlyphTrace glyph;
        glyph.cell = place;
        glyph.box = mark->window + cv::Point2f(place.column(), place.row());
        glyph.digit = read.digit;
        glyph.confidence = isHandwriting ? std::exp(odds.logOf(page::Kind::entry)) : read.confidence;
        glyph.isHandwriting = isHandwriting;
        glyph.glyph = *mark;
        trace.glyphs.push_back(glyph);
    }
    return trace;
}

std::shared_ptr<const PrintSample> samplePrint(const page::Inspection& inspection,
                                               const verdict::Verdict& verdict) {
    constexpr int kOfEachNumber = 2;
    const auto sample = std::make_shared<PrintSample>();
    sample->sharpness = inspection.reading.sharpness;
    sample->clues.reserve(std::size_t{kOfEachNumber} * digits::kDigitCount);
    for (const Cell place : inspection.glyphs.byCell.cells()) {
        const std::optional<digits::Glyph>& mark = inspection.glyphs.byCell[place];
        const verdict::CellReading& cell = verdict.cells[place];
        const int number = verdict.layout.lowestNumber() + cell.digit.value() - 1;
        if (cell.content == verdict::Content::clue && !cell.doubtful && !cell.corrected && mark &&
            number >= 1 && number <= digits::kDigitCount &&
            std::ranges::count(sample->clues, number, &PrintSample::Clue::number) < kOfEachNumber) {
            sample->clues.push_back({number, *mark});
        }
    }
    return sample;
}

} // namespace

Puzzle report(const page::Inspection& inspection, const verdict::Verdict& verdict, const Tracing& tracing,
              std::shared_ptr<const PrintSample> print) {
    Puzzle found;
    static_cast<verdict::Verdict&>(found) = verdict;
    found.layout = verdict.layout.writingNumbers(verdict.alphabet == digits::Alphabet::numbers);
    found.walls = inspection.reading.walls;
    found.cages = verdict.solution ? std::nullopt : inspection.reading.cages;
    found.mesh = inspection.mesh;
    found.isPartOfSamurai = inspection.reading.isPartOfSamurai;
    found.obstacle = findObstacle(inspection, verdict);
    found.suggestsDiagonals = verdict.suggestsDiagonals && (found.obstacle == Obstacle::severalSolutions ||
                                                            found.obstacle == Obstacle::unknownRule);
    found.clash = found.obstacle == Obstacle::cluesClash ? verdict.clash : std::nullopt;
    found.print = verdict.solution && !print ? samplePrint(inspection, verdict) : std::move(print);
    found.sharpness = inspection.reading.sharpness;
    for (const Cell cell : found.cells.cells()) {
        found.cells[cell].paper = inspection.view.paper[cell];
        found.cells[cell].visibility = inspection.view.visibility[cell];
        found.cells[cell].covered = inspection.isCovered(cell);
    }
    if (tracing.glyphs) {
        found.trace = traceReading(inspection);
    }
    return found;
}

} // namespace sudokucam::scan

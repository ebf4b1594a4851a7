#include "scan/inspection.h"

#include "digits/zones.h"
#include "grid/statistics.h"
#include "scan/orientation.h"
#include "scan/rivals.h"

#include <algorithm>
#include <cmath>

namespace sudokucam::scan {
namespace {

using puzzle::Cell;

constexpr float kBoxEmphasis = 1.15F;
constexpr float kWholeInView = 0.9F;
constexpr float kWellRuled = 0.8F; // share of the edges present
constexpr int kFewestCluesInPart = 6;
constexpr int kFewestClues = 14;       // of the 17 or more in a puzzle
constexpr float kMostClashing = 0.35F; // share of the clues
constexpr float kSmallCell = 21;       // pixels
constexpr int kDimPaper = 60;          // grey level
constexpr float kBlurredGlyph = 0.24F;
constexpr float kFullZone = 1024;

/// Text and patterns also read as digits, but as digits that clash.
bool hasPlausibleClues(const Reading& reading) {
    const puzzle::Board clues = likeliestClues(reading.evidence);
    const puzzle::PerCell<bool> clashing = puzzle::clashingCells(clues, puzzle::Rules::classic);
    const int count = puzzle::countDigits(clues);
    return count >= kFewestClues &&
           std::count(clashing.begin(), clashing.end(), true) < kMostClashing * count;
}

Obstacle findObstacle(const grid::Mesh& mesh, const Inspection& inspection, const Verdict& verdict) {
    if (verdict.status != Status::uncertain) {
        return verdict.clash ? Obstacle::cluesClash : Obstacle::none;
    }
    const GridEvidence& evidence = inspection.reading.evidence;
    std::vector<int> brightness;
    for (const cv::Vec3b& paper : inspection.sheet.paper) {
        brightness.push_back(paper[1]);
    }
    if (std::any_of(inspection.sheet.visibility.begin(), inspection.sheet.visibility.end(),
                    [](Visibility cell) { return cell == Visibility::hidden; })) {
        return Obstacle::partlyHidden;
    }
    if (mesh.cellSize() < kSmallCell) {
        return Obstacle::tooSmall;
    }
    if (grid::median(brightness) < kDimPaper) {
        return Obstacle::tooDark;
    }
    if (inspection.reading.sharpness < kBlurredGlyph) {
        return Obstacle::blurred;
    }
    if (!std::all_of(evidence.begin(), evidence.end(), [](const auto& cell) { return cell.has_value(); })) {
        return Obstacle::partlyHidden;
    }
    return verdict.clash ? Obstacle::cluesClash : Obstacle::unclearDigits;
}

ReadingTrace traceReading(const Inspection& inspection) {
    ReadingTrace trace{inspection.sheet.front, cv::Mat1b::zeros(inspection.sheet.front.size()), {}};
    for (const Mark& mark : inspection.marks.marks) {
        const CellReading read = readCell(inspection.reading.evidence[mark.cell]);
        const float handwriting = inspection.reading.handwriting[mark.cell];
        const bool isHandwriting = read.digit.isBlank() && handwriting > 0;
        if (read.digit.isBlank() && !read.doubtful && !isHandwriting) {
            continue;
        }
        cv::Mat1b blob = trace.blobs(cellPixels(mark.cell));
        for (int y = 0; y < blob.rows; ++y) {
            for (int x = 0; x < blob.cols; ++x) {
                blob(y, x) = ((mark.glyph.mask[y] >> x) & 1U) != 0 ? 255 : 0;
            }
        }
        GlyphTrace glyph{
            mark.cell,  mark.glyph.window + cv::Point2f(mark.cell.column(), mark.cell.row()), {},
            read.digit, isHandwriting ? 1 / (1 + std::exp(-handwriting)) : read.confidence,   isHandwriting};
        const digits::Zones zones = digits::zoneDensities(mark.glyph.patch);
        std::transform(zones.begin(), zones.end(), glyph.zones.begin(),
                       [](float density) { return cv::saturate_cast<std::uint16_t>(density * kFullZone); });
        trace.glyphs.push_back(glyph);
    }
    return trace;
}

} // namespace

Inspection inspect(const Sheet& sheet, Reader reader) {
    Inspection inspection{{}, sheet, findMarks(sheet), {}};
    inspection.turn = voteOnTurn(inspection.marks);
    if (inspection.turn != digits::Turn()) {
        inspection.sheet = upright(sheet, inspection.turn);
        inspection.marks = findMarks(inspection.sheet);
    }
    inspection.reading = readMarks(inspection.sheet, inspection.marks, reader);
    return inspection;
}

Inspection inspectUpright(Sheet sheet, Reader reader, const puzzle::PerCell<bool>& skipped) {
    Inspection inspection{{}, std::move(sheet), {}, {}};
    inspection.marks = findMarks(inspection.sheet, skipped);
    inspection.reading = readMarks(inspection.sheet, inspection.marks, reader);
    return inspection;
}

bool looksLikePuzzle(const grid::Ruling& ruling, const Reading& reading) {
    const bool hasBoxes =
        std::min(ruling.emphasis(grid::Axis::x, 3), ruling.emphasis(grid::Axis::y, 3)) > kBoxEmphasis;
    const bool isWhole = ruling.shareInView() > kWholeInView;
    const bool hasThickLines = ruling.thickShare() > kWellRuled;
    const bool hasAllLines = hasThickLines && ruling.thinShare() > kWellRuled;
    if (!hasBoxes) {
        return isWhole && hasAllLines && hasPlausibleClues(reading);
    }
    const bool isSmeared = reading.sharpness < kBlurredGlyph && reading.legibleDigits >= kFewestClues;
    return (hasAllLines && (isWhole || reading.legibleDigits >= kFewestCluesInPart)) ||
           (hasThickLines && isSmeared) || hasPlausibleClues(reading);
}

Puzzle report(const grid::Mesh& mesh, const Inspection& inspection, const Verdict& verdict,
              const Tracing& tracing) {
    Puzzle found;
    found.status = verdict.status;
    found.rules = verdict.rules;
    found.mesh = mesh;
    found.cells = verdict.cells;
    found.solution = verdict.solution;
    found.obstacle = findObstacle(mesh, inspection, verdict);
    if (found.obstacle == Obstacle::cluesClash) {
        found.clash = verdict.clash;
    }
    found.digitHeight = inspection.reading.digitHeight;
    found.sharpness = inspection.reading.sharpness;
    for (const Cell cell : puzzle::kAllCells) {
        found.cells[cell].paper = inspection.sheet.paper[cell];
        found.cells[cell].covered = inspection.sheet.visibility[cell] == Visibility::hidden;
    }
    if (tracing.glyphs) {
        found.trace = traceReading(inspection);
    }
    return found;
}

} // namespace sudokucam::scan

#include "scan/report.h"

#include "digits/zones.h"
#include "grid/statistics.h"
#include "scan/cell_reading.h"

#include <algorithm>
#include <cmath>

namespace sudokucam::scan {
namespace {

using puzzle::Cell;

constexpr float kSmallCell = 21; // pixels
constexpr int kDimPaper = 60;    // grey level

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
    if (inspection.reading.isBlurred()) {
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
        GlyphTrace glyph;
        glyph.cell = mark.cell;
        glyph.box = mark.glyph.window + cv::Point2f(mark.cell.column(), mark.cell.row());
        glyph.digit = read.digit;
        glyph.confidence = isHandwriting ? 1 / (1 + std::exp(-handwriting)) : read.confidence;
        glyph.isHandwriting = isHandwriting;
        const digits::Zones zones = digits::zoneDensities(mark.glyph.patch);
        std::transform(zones.begin(), zones.end(), glyph.zones.begin(), [](float density) {
            return cv::saturate_cast<std::uint16_t>(density * GlyphTrace::kFullZone);
        });
        trace.glyphs.push_back(glyph);
    }
    return trace;
}

} // namespace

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

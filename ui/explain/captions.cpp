#include "explain/captions.h"

#include "digits/zones.h"
#include "mesh/statistics.h"
#include "wording/joining.h"
#include "wording/scan_wording.h"

#include <QCoreApplication>
#include <QtMath>

namespace sudokucam::explain {

namespace {

using overlay::Layer;

struct Caption {
    Q_DECLARE_TR_FUNCTIONS(Caption)
};

/// In the order of Layer.
constexpr std::array<const char*, overlay::kLayerCount> kExplanations{
    QT_TRANSLATE_NOOP(
        "Caption", "A pixel counts as ink when it is darker than the paper around it, so shadows drop out."),
    QT_TRANSLATE_NOOP("Caption", "Whatever is not ink counts as paper."),
    QT_TRANSLATE_NOOP("Caption",
                      "The two directions with the most votes are those of the grid's rows and columns."),
    QT_TRANSLATE_NOOP("Caption", "Each bit of ink votes for the lines that could run through it. A real line "
                                 "gathers a peak of votes."),
    QT_TRANSLATE_NOOP("Caption", "A large piece of ink with blank paper all round it may be a grid."),
    QT_TRANSLATE_NOOP(
        "Caption",
        "The peaks are drawn back as lines. Those that are evenly spaced under perspective make a grid."),
    QT_TRANSLATE_NOOP("Caption",
                      "The other way to find a grid: patches of paper whose centres lie on a lattice."),
    QT_TRANSLATE_NOOP(
        "Caption",
        "Each line is traced along its ink, and a mesh through the crossings follows the bend of the paper."),
    QT_TRANSLATE_NOOP(
        "Caption",
        "The picture is sampled along the mesh, which gives the grid from the front, flat and upright."),
    QT_TRANSLATE_NOOP("Caption",
                      "The lines are taken away. What ink is left in the middle of a cell may be a digit."),
    QT_TRANSLATE_NOOP("Caption", "A network reads the digits of a new page. From then on the zones, compared "
                                 "with trained templates, check them in every frame."),
    QT_TRANSLATE_NOOP("Caption", "Each digit is centred, scaled and cut into 5 × 5 zones. The ink in those "
                                 "is all that the first reader sees."),
    QT_TRANSLATE_NOOP("Caption", "The page network sees the whole grid in colour, and compares its cells to "
                                 "tell the clues from entries, pencil marks and covers."),
    QT_TRANSLATE_NOOP("Caption",
                      "The same network marks the edges that part the boxes, or a jigsaw's pieces."),
    QT_TRANSLATE_NOOP("Caption", "It also marks a killer's outlines, and a closer network reads the sums."),
    QT_TRANSLATE_NOOP("Caption", "An answer is drawn only if the clues have one solution, and no other "
                                 "likely reading of them has another."),
    QT_TRANSLATE_NOOP(
        "Caption",
        "Each clue strikes its digit from its row, column and box. The solver starts from what is left."),
    QT_TRANSLATE_NOOP("Caption", "The time that each stage took for this frame."),
};

QString findingNumbers(Layer layer, const find::FinderTrace& trace) {
    const double inkShare = trace.ink.empty() ? 0 : cv::mean(trace.ink)[0] / 255;
    switch (layer) {
    case Layer::blackPixels:
        return Caption::tr("Ink: %1% of %2 × %3 pixels.")
            .arg(100 * inkShare, 0, 'f', 1)
            .arg(trace.ink.cols)
            .arg(trace.ink.rows);
    case Layer::whitePixels:
        return Caption::tr("Paper: %1%.").arg(100 * (1 - inkShare), 0, 'f', 1);
    case Layer::whiteBorder:
        return Caption::tr("Such pieces here: %1.").arg(trace.whiteBorders.size());
    case Layer::houghSpace:
        return Caption::tr("Peaks for one piece of ink: %1.").arg(trace.houghPeaks.size());
    case Layer::rotation: {
        if (trace.rotations.empty()) {
            return Caption::tr("No lines were needed here, or none had enough votes.");
        }
        const auto degrees = [&](int family) {
            return std::abs(
                std::remainder(qRadiansToDegrees(double{trace.rotations.front().angles[family]}), 180));
        };
        return Caption::tr("Here they lie %1° and %2° from the level.")
            .arg(degrees(0), 0, 'f', 1)
            .arg(degrees(1), 0, 'f', 1);
    }
    case Layer::detectedLines:
        return Caption::tr("Lines in all pieces: %1. In a grid: %2.")
            .arg(trace.lines.size())
            .arg(std::ranges::count(trace.lines, true, &find::FinderTrace::Line::inLattice));
    default:
        return Caption::tr("Patches found: %1. On a lattice: %2.")
            .arg(trace.cellComponents.size())
            .arg(
                std::ranges::count(trace.cellComponents, true, &find::FinderTrace::CellComponent::inLattice));
    }
}

/// The largest distance, in pixels, of a crossing from the flat grid with the same corners.
double bendOf(const mesh::Mesh& mesh) {
    return mesh::cellsApart(mesh, mesh::Mesh::fromCorners(mesh.corners(), mesh.cells())) * mesh.cellSize();
}

QString readingNumbers(Layer layer, const scan::ReadingTrace& trace) {
    if (layer == Layer::rectifiedGrid) {
        return Caption::tr("It has %1 × %2 pixels.").arg(trace.rectified.cols).arg(trace.rectified.rows);
    }
    if (layer == Layer::digitBlobs) {
        return Caption::tr("Marks found: %1.").arg(trace.glyphs.size());
    }
    if (layer == Layer::zoneDensities) {
        return Caption::tr("Marks: %1, of %2 zones each.").arg(trace.glyphs.size()).arg(digits::kZoneCount);
    }
    std::vector<float> confidences;
    for (const scan::GlyphTrace& glyph : trace.glyphs) {
        if (!glyph.digit.isBlank()) {
            confidences.push_back(glyph.confidence);
        }
    }
    return confidences.empty() ? Caption::tr("No printed digit was read.")
                               : Caption::tr("Printed digits read: %1. The least sure is at %2%.")
                                     .arg(confidences.size())
                                     .arg(std::min(99, qRound(100 * std::ranges::min(confidences))));
}

QString candidateNumbers(const scan::Puzzle& found) {
    if (found.status != verdict::Status::solved && found.status != verdict::Status::multiple) {
        return Caption::tr("None are shown, as the clues are not sure or have no solution.");
    }
    const puzzle::Board clues = scan::cluesOf(found);
    const puzzle::Candidates candidates = puzzle::candidatesOf(clues, found.layout);
    int cells = 0;
    int total = 0;
    for (const puzzle::Cell cell : found.layout.cells()) {
        const bool isOpen = clues[cell].isBlank() && found.cells[cell].attempt.kind == page::Kind::empty;
        cells += isOpen ? 1 : 0;
        total += isOpen ? candidates[cell].size() : 0;
    }
    return Caption::tr("Empty cells: %1. Candidates in them: %2.").arg(cells).arg(total);
}

QString puzzleNumbers(Layer layer, const scan::Puzzle& found) {
    const auto count = [&](const auto& applies) { return std::ranges::count_if(found.cells, applies); };
    using Reading = const verdict::CellReading&;
    switch (layer) {
    case Layer::grid:
        return Caption::tr("It has %1 crossings, %2 pixels apart, and up to %3 pixels off a flat grid.")
            .arg(found.mesh.crossings().size())
            .arg(qRound(found.mesh.cellSize()))
            .arg(bendOf(found.mesh), 0, 'f', 1);
    case Layer::cellKinds:
        return Caption::tr("Clues: %1. Entries: %2. Cells with pencil marks: %3. In doubt or hidden: %4.")
            .arg(count([](Reading cell) { return cell.content == verdict::Content::clue; }))
            .arg(count([](Reading cell) { return cell.attempt.isEntry(); }))
            .arg(count([](Reading cell) { return cell.attempt.kind == page::Kind::notes; }))
            .arg(count([](Reading cell) { return cell.doubtful || cell.covered; }));
    case Layer::walls:
        return Caption::tr("Rows, columns and boxes that must hold each digit once: %1.")
            .arg(found.layout.houses().size());
    case Layer::cages:
        return Caption::tr("Cages read: %1.").arg(found.layout.cages().size());
    case Layer::candidates:
        return candidateNumbers(found);
    default:
        return found.trace ? readingNumbers(layer, *found.trace) : QString();
    }
}

QString numbersOf(Layer layer, const scan::Result& result) {
    if (layer == Layer::stageTimings) {
        return Caption::tr("In all: %1 ms.").arg(result.timings.totalMs, 0, 'f', 1);
    }
    if (layer == Layer::solution) {
        return Caption::tr("This frame: %1.")
            .arg(wording::describeScan(result, capture::SourceKind::picture).headline);
    }
    if (const scan::Tracing needs = overlay::tracingFor({layer}); needs.hough || needs.cellComponents) {
        return result.finderTrace ? findingNumbers(layer, *result.finderTrace) : QString();
    }
    return result.puzzles.empty() ? Caption::tr("No grid was found in this frame.")
                                  : puzzleNumbers(layer, result.puzzles.front());
}

} // namespace

QString captionOf(Layer layer, const scan::Result& result) {
    return wording::joinSentences(
        {Caption::tr(kExplanations[static_cast<std::size_t>(layer)]), numbersOf(layer, result)});
}

} // namespace sudokucam::explain

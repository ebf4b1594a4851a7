#include "overlay/legend.h"

#include "overlay/canvas.h"
#include "overlay/heat.h"
#include "overlay/ink/colours.h"

#include <QCoreApplication>

namespace sudokucam::overlay {

std::vector<LegendEntry> legendOf(const LayerSet& layers) {
    using namespace palette;
    using enum Layer;
    struct Row {
        Layer layer;
        QColor colour;
        const char* meaning;
    };
    const QColor answer = inkFor(Qt::white, Qt::white, InkStyle::printed).fill;
    static const std::vector<Row> rows{
        {blackPixels, Qt::black, QT_TRANSLATE_NOOP("Legend", "Ink")},
        {whitePixels, Qt::white, QT_TRANSLATE_NOOP("Legend", "Paper")},
        {rotation, kCyan, QT_TRANSLATE_NOOP("Legend", "The flatter direction of lines")},
        {rotation, kMagenta, QT_TRANSLATE_NOOP("Legend", "The steeper direction")},
        {rotation, kAmber, QT_TRANSLATE_NOOP("Legend", "The angle from the level")},
        {houghSpace, heatColour(1), QT_TRANSLATE_NOOP("Legend", "Many votes for a line")},
        {houghSpace, heatColour(0.25), QT_TRANSLATE_NOOP("Legend", "Few votes")},
        {houghSpace, kCyan, QT_TRANSLATE_NOOP("Legend", "A peak, taken as a line")},
        {whiteBorder, kViolet, QT_TRANSLATE_NOOP("Legend", "Blank paper all round some ink")},
        {detectedLines, kCyan, QT_TRANSLATE_NOOP("Legend", "A line across; bold if it is a grid's")},
        {detectedLines, kMagenta, QT_TRANSLATE_NOOP("Legend", "A line down; bold if it is a grid's")},
        {cellComponents, kGreen, QT_TRANSLATE_NOOP("Legend", "A patch that fits a lattice")},
        {cellComponents, kMagenta, QT_TRANSLATE_NOOP("Legend", "A patch that fits none")},
        {grid, kGreen, QT_TRANSLATE_NOOP("Legend", "A solved grid")},
        {grid, kAmber, QT_TRANSLATE_NOOP("Legend", "No answer; a doubtful cell")},
        {grid, kRed, QT_TRANSLATE_NOOP("Legend", "No solution; clues that clash")},
        {grid, kViolet, QT_TRANSLATE_NOOP("Legend", "A clue that the rules corrected")},
        {grid, kGrey, QT_TRANSLATE_NOOP("Legend", "A grid printed in full")},
        {rectifiedGrid, Qt::darkGray, QT_TRANSLATE_NOOP("Legend", "The grid from the front, in grey")},
        {digitBlobs, kMagenta, QT_TRANSLATE_NOOP("Legend", "Ink that is taken for a digit")},
        {digitBlobs, kCyan, QT_TRANSLATE_NOOP("Legend", "The box that is read")},
        {ocrDigits, kGreen, QT_TRANSLATE_NOOP("Legend", "At least 90% sure")},
        {ocrDigits, kAmber, QT_TRANSLATE_NOOP("Legend", "At least 60% sure")},
        {ocrDigits, kRed, QT_TRANSLATE_NOOP("Legend", "Less sure")},
        {ocrDigits, kCyan, QT_TRANSLATE_NOOP("Legend", "H: handwriting")},
        {zoneDensities, heatColour(1), QT_TRANSLATE_NOOP("Legend", "A zone full of ink")},
        {zoneDensities, heatColour(0), QT_TRANSLATE_NOOP("Legend", "A zone without ink")},
        {cellKinds, kGreen, QT_TRANSLATE_NOOP("Legend", "A clue; a higher number is surer")},
        {cellKinds, kCyan, QT_TRANSLATE_NOOP("Legend", "An entry")},
        {cellKinds, kMagenta, QT_TRANSLATE_NOOP("Legend", "Pencil marks")},
        {cellKinds, kAmber, QT_TRANSLATE_NOOP("Legend", "Struck out")},
        {cellKinds, kRed, QT_TRANSLATE_NOOP("Legend", "Damaged or covered")},
        {walls, kCyan, QT_TRANSLATE_NOOP("Legend", "A wall")},
        {walls, kAmber, QT_TRANSLATE_NOOP("Legend", "Perhaps a wall")},
        {cages, kMagenta, QT_TRANSLATE_NOOP("Legend", "A cage of a solved killer")},
        {cages, kOrange, QT_TRANSLATE_NOOP("Legend", "A cage as read so far")},
        {solution, answer, QT_TRANSLATE_NOOP("Legend", "The answer; amber on a dark page")},
        {solution, kRed, QT_TRANSLATE_NOOP("Legend", "Ring: a wrong entry")},
        {solution, kAmber, QT_TRANSLATE_NOOP("Legend", "?: an unreadable entry")},
        {candidates, answer, QT_TRANSLATE_NOOP("Legend", "Small: what a cell can still hold")},
        {stageTimings, kCyan, QT_TRANSLATE_NOOP("Legend", "A stage's share of the time")},
    };
    std::vector<LegendEntry> entries;
    for (const Row& row : rows) {
        if (layers.has(row.layer)) {
            entries.push_back({row.colour, QCoreApplication::translate("Legend", row.meaning)});
        }
    }
    return entries;
}

} // namespace sudokucam::overlay

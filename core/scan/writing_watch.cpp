#include "scan/writing_watch.h"

#include "scan/thresholds.h"
#include "verdict/cell_reading.h"

#include <algorithm>

namespace sudokucam::scan {
namespace {

using verdict::Content;

} // namespace

puzzle::PerCell<bool> WritingWatch::cellsToSkip(const verdict::Verdict& answer) {
    frames_ = (frames_ + 1) % kThresholds.tracks.writingPeriod;
    puzzle::PerCell<bool> skipped;
    for (const puzzle::Cell cell : answer.layout.cells()) {
        const verdict::CellReading& known = answer.cells[cell];
        skipped[cell] = frames_ != 0 && known.written && known.content == Content::empty && !known.doubtful &&
                        !known.repaired;
    }
    return skipped;
}

void WritingWatch::follow(const page::Inspection& inspection, const puzzle::PerCell<bool>& skipped,
                          verdict::Verdict& answer) {
    for (const puzzle::Cell cell : answer.layout.cells()) {
        verdict::CellReading& known = answer.cells[cell];
        if (skipped[cell] || known.content == Content::clue ||
            inspection.view.visibility[cell] > page::Visibility::faded) {
            continue;
        }
        // No clue is there, so whatever looks like one is written too.
        const bool looksPrinted =
            verdict::readCell(inspection.reading.evidence[cell]).content == Content::clue;
        const bool looksWritten =
            inspection.reading.handwriting[cell] > 0 || (known.content == Content::empty && looksPrinted);
        dissent_[cell] = looksWritten == known.written ? std::max(0, dissent_[cell] - 1) : dissent_[cell] + 1;
        if (dissent_[cell] == kThresholds.tracks.looksToChange) {
            known.written = looksWritten;
            dissent_[cell] = 0;
        }
    }
}

} // namespace sudokucam::scan

#include "scan/cell_monitor.h"

#include "digits/readers.h"
#include "scan/thresholds.h"
#include "verdict/thresholds.h"

#include <algorithm>
#include <utility>

namespace sudokucam::scan {
namespace {

using page::Kind;
using puzzle::Cell;
using verdict::Content;

constexpr auto kMonitor = kThresholds.monitor;

/// Pairs of the frames waited and the cell.
using Queue = std::vector<std::pair<int, Cell>>;

void takeLongestWaiting(Queue& queue, std::size_t upTo, std::vector<Cell>& cells) {
    std::ranges::sort(queue, std::greater());
    for (auto next = queue.begin(); next != queue.end() && cells.size() < upTo; ++next) {
        cells.push_back(next->second);
    }
}

} // namespace

CellMonitor::CellMonitor(const page::Inspection& inspection, digits::Reader reader)
    : reader_(reader), cells_(inspection.view.side()) {
    for (const Cell cell : cells_.cells()) {
        cells_[cell] = {
            page::thumbnailOf(inspection.view, cell),
            inspection.reading.holds(cell, Kind::clue) ? numberIn(inspection.glyphs.byCell[cell]) : 0,
            inspection.view.visibility[cell] >= page::Visibility::hidden ||
                !inspection.reading.evidence[cell] || inspection.reading.odds[cell].value().needsCloseUp()};
    }
}

int CellMonitor::numberIn(const std::optional<digits::Glyph>& glyph) const {
    return glyph ? digits::likeliestDigit(digits::read(*glyph, reader_).costs) : 0;
}

bool CellMonitor::checkClue(Cell cell, const verdict::Verdict& answer, page::Inspection& inspection) {
    const verdict::CellReading& known = answer.cells[cell];
    const int number = answer.layout.lowestNumber() + known.digit.value() - 1;
    const int read = numberIn(inspection.glyphs.byCell[cell]);
    CellHistory& state = cells_[cell];
    // The fast reader misreads letters and most handwriting, but in the same way in every frame.
    const bool isAsBefore =
        (read == number && read > 0) ||
        (read == state.lastNumber &&
         (read > 0 || !page::hasChanged(state.thumbnail, page::thumbnailOf(inspection.view, cell))));
    const Kind kind = isAsBefore || read > 0 ? Kind::clue : Kind::empty;
    inspection.reading.set(cell, isAsBefore
                                     ? page::certainly(kind, known.digit.value(), answer.layout.digitCount())
                                     : page::probably(kind, answer.layout.digitCount()));
    state.framesWaited += read == number && !known.doubtful && !known.repaired ? 0 : kMonitor.unsureSpeedup;
    return !isAsBefore;
}

std::vector<Cell> CellMonitor::chooseRereads(const verdict::Verdict& answer,
                                             const verdict::CellFlags& contradicting,
                                             page::Inspection& inspection) {
    const page::FrontView& view = inspection.view;
    Queue doubted;
    Queue changed;
    Queue stale;
    newlyInked_ = 0;
    for (const Cell cell : answer.layout.cells()) {
        const verdict::CellReading& known = answer.cells[cell];
        const bool isClue = known.content == Content::clue;
        const bool isClear = inspection.reading.isClear[cell] =
            view.visibility[cell] == page::Visibility::clear;
        if (view.visibility[cell] > (isClue ? page::Visibility::faded : page::Visibility::veiled) ||
            (isClue && known.corrected)) {
            continue;
        }
        CellHistory& state = cells_[cell];
        const bool isBare = !isClue && known.attempt.kind == Kind::empty && known.content != Content::unknown;
        const bool isInDoubt = isClue && checkClue(cell, answer, inspection) && isClear;
        state.framesWaited +=
            isClue ? 0 : (known.attempt.grade == verdict::Grade::unsure ? kMonitor.unsureSpeedup : 1);
        if (contradicting[cell.number(view.side())]) {
            doubted.emplace_back(std::numeric_limits<int>::max(), cell);
        } else if (isInDoubt) {
            doubted.emplace_back(state.framesWaited, cell);
        } else if (!isClue &&
                   (state.needsReread || page::hasChanged(state.thumbnail, page::thumbnailOf(view, cell)))) {
            changed.emplace_back(state.framesWaited, cell);
            newlyInked_ += static_cast<int>(isBare && isClear && !state.needsReread);
        } else if (state.framesWaited >= kMonitor.longestWait * (isBare ? 2 : 1)) {
            stale.emplace_back(state.framesWaited, cell);
        }
    }
    std::vector<Cell> rereads;
    takeLongestWaiting(doubted, 2 * kMonitor.rereadsPerFrame, rereads);
    takeLongestWaiting(changed, rereads.size() + kMonitor.rereadsPerFrame, rereads);
    // Rereading several cells in one frame costs less than one in each of several frames.
    takeLongestWaiting(stale, ++frames_ % kMonitor.stalePeriod == 0 ? kMonitor.rereadsPerFrame : 0, rereads);
    for (const Cell cell : rereads) {
        cells_[cell].framesWaited = 0;
    }
    return rereads;
}

bool CellMonitor::needsFullRead() const {
    return 4 * newlyInked_ > static_cast<int>(cells_.size()) &&
           (lastFullRead_ == 0 || frames_ > lastFullRead_ + kThresholds.searches.solvedPeriod);
}

void CellMonitor::update(const page::Inspection& inspection, std::span<const Cell> rereads,
                         Accumulator& evidence, verdict::Verdict& answer) {
    lastFullRead_ = needsFullRead() ? frames_ : lastFullRead_;
    for (const Cell cell : rereads) {
        CellHistory& state = cells_[cell];
        const page::Thumbnail now = page::thumbnailOf(inspection.view, cell);
        const bool hasChanged = page::hasChanged(std::exchange(state.thumbnail, now), now);
        // A blot or a resting thumb must not take up every frame's rereads. Its removal shows as a change.
        state.needsReread = false;
        const std::optional<digits::Evidence>& seen = inspection.reading.evidence[cell];
        verdict::CellReading& known = answer.cells[cell];
        if (seen && known.content != Content::clue) {
            state.hasNewInk |= hasChanged;
            evidence.addCell(cell, inspection.reading.odds[cell].value(), hasChanged);
            state.updateShown(evidence.reading().odds[cell].value(), known.attempt,
                              answer.solution.value()[cell]);
        } else if (seen && seen->likeliest() == known.digit.value()) {
            state.lastNumber = numberIn(inspection.glyphs.byCell[cell]);
        }
    }
}

void CellMonitor::CellHistory::updateShown(const page::CellOdds& odds, verdict::Attempt& shown,
                                           puzzle::Digit answer) {
    const verdict::Attempt read = verdict::readAttempt(odds, answer);
    mismatches =
        read == shown || (!hasNewInk && verdict::isStillPlausible(odds, shown, answer)) ? 0 : mismatches + 1;
    if (mismatches == kMonitor.rereadsToChange) {
        shown = read;
        mismatches = 0;
    }
    needsReread = mismatches > 0;
    hasNewInk &= mismatches > 0;
}

} // namespace sudokucam::scan

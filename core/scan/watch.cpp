#include "scan/watch.h"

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

constexpr auto kWatch = kThresholds.watch;

/// Pairs of the frames waited and the cell.
using Queue = std::vector<std::pair<int, Cell>>;

void takeLongestWaiting(Queue& queue, std::size_t upTo, std::vector<Cell>& cells) {
    std::ranges::sort(queue, std::greater());
    for (auto next = queue.begin(); next != queue.end() && cells.size() < upTo; ++next) {
        cells.push_back(next->second);
    }
}

} // namespace

Watch::Watch(const page::Inspection& inspection, digits::Reader reader)
    : reader_(reader), cells_(inspection.view.side()) {
    for (const Cell cell : cells_.cells()) {
        cells_[cell] = {
            page::sketchOf(inspection.view, cell),
            inspection.reading.holds(cell, Kind::clue) ? numberIn(inspection.marks.glyphs[cell]) : 0,
            inspection.view.visibility[cell] >= page::Visibility::hidden ||
                !inspection.reading.evidence[cell] || inspection.reading.holds(cell, Kind::notes)};
    }
}

int Watch::numberIn(const std::optional<digits::Glyph>& glyph) const {
    return glyph ? digits::likeliestDigit(digits::read(*glyph, reader_).costs) : 0;
}

bool Watch::glanceAtClue(Cell cell, const verdict::Verdict& answer, page::Inspection& inspection) {
    const verdict::CellReading& known = answer.cells[cell];
    const int number = answer.layout.lowestNumber() + known.digit.value() - 1;
    const int read = numberIn(inspection.marks.glyphs[cell]);
    Watched& watched = cells_[cell];
    // The fast reader misreads letters and most handwriting, but in the same way in every frame.
    const bool isAsBefore =
        (read == number && read > 0) ||
        (read == watched.glanced &&
         (read > 0 || !page::hasChanged(watched.sketch, page::sketchOf(inspection.view, cell))));
    const Kind kind = isAsBefore || read > 0 ? Kind::clue : Kind::empty;
    inspection.reading.set(cell, isAsBefore
                                     ? page::certainly(kind, known.digit.value(), answer.layout.digitCount())
                                     : page::seemingly(kind, answer.layout.digitCount()));
    watched.framesWaited += read == number && !known.doubtful && !known.repaired ? 0 : kWatch.unsureHaste;
    return !isAsBefore;
}

std::vector<Cell> Watch::glance(const verdict::Verdict& answer, const verdict::CellFlags& contradicting,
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
        Watched& watched = cells_[cell];
        const bool isBare = !isClue && known.attempt.kind == Kind::empty && known.content != Content::unknown;
        const bool isInDoubt = isClue && glanceAtClue(cell, answer, inspection) && isClear;
        watched.framesWaited +=
            isClue ? 0 : (known.attempt.grade == verdict::Grade::unsure ? kWatch.unsureHaste : 1);
        if (contradicting[cell.number(view.side())]) {
            doubted.emplace_back(std::numeric_limits<int>::max(), cell);
        } else if (isInDoubt) {
            doubted.emplace_back(watched.framesWaited, cell);
        } else if (!isClue &&
                   (watched.isOwedALook || page::hasChanged(watched.sketch, page::sketchOf(view, cell)))) {
            changed.emplace_back(watched.framesWaited, cell);
            newlyInked_ += static_cast<int>(isBare && isClear && !watched.isOwedALook);
        } else if (watched.framesWaited >= kWatch.longestWait * (isBare ? 2 : 1)) {
            stale.emplace_back(watched.framesWaited, cell);
        }
    }
    std::vector<Cell> looks;
    takeLongestWaiting(doubted, 2 * kWatch.looksInAFrame, looks);
    takeLongestWaiting(changed, looks.size() + kWatch.looksInAFrame, looks);
    // Rereading several cells in one frame costs less than one in each of several frames.
    takeLongestWaiting(stale, ++frames_ % kWatch.stalePeriod == 0 ? kWatch.looksInAFrame : 0, looks);
    for (const Cell cell : looks) {
        cells_[cell].framesWaited = 0;
    }
    return looks;
}

bool Watch::isOverwhelmed() const {
    return 4 * newlyInked_ > static_cast<int>(cells_.size()) &&
           (lastWholeLook_ == 0 || frames_ > lastWholeLook_ + kThresholds.searches.solvedPeriod);
}

void Watch::follow(const page::Inspection& inspection, std::span<const Cell> looks, Accumulator& evidence,
                   verdict::Verdict& answer) {
    lastWholeLook_ = isOverwhelmed() ? frames_ : lastWholeLook_;
    for (const Cell cell : looks) {
        Watched& watched = cells_[cell];
        const page::Sketch now = page::sketchOf(inspection.view, cell);
        const bool hasChanged = page::hasChanged(std::exchange(watched.sketch, now), now);
        // A blot or a resting thumb must not take up every frame's rereads. Its removal shows as a change.
        watched.isOwedALook = false;
        const std::optional<digits::Evidence>& seen = inspection.reading.evidence[cell];
        verdict::CellReading& known = answer.cells[cell];
        if (seen && known.content != Content::clue) {
            watched.isFresh |= hasChanged;
            evidence.addLook(cell, inspection.reading.odds[cell].value(), hasChanged);
            watched.settle(evidence.reading().odds[cell].value(), known.attempt,
                           answer.solution.value()[cell]);
        } else if (seen && seen->likeliest() == known.digit.value()) {
            watched.glanced = numberIn(inspection.marks.glyphs[cell]);
        }
    }
}

void Watch::Watched::settle(const page::CellOdds& odds, verdict::Attempt& shown, puzzle::Digit answer) {
    const verdict::Attempt read = verdict::readAttempt(odds, answer);
    dissents = read == shown || (!isFresh && verdict::bearsOut(odds, shown, answer)) ? 0 : dissents + 1;
    if (dissents == kWatch.looksToChange) {
        shown = read;
        dissents = 0;
    }
    isOwedALook = dissents > 0;
    isFresh &= dissents > 0;
}

} // namespace sudokucam::scan

#include "scan/entry_watch.h"

#include "scan/fusion.h"
#include "scan/thresholds.h"
#include "verdict/thresholds.h"

#include <algorithm>
#include <utility>

namespace sudokucam::scan {
namespace {

using page::Care;
using page::Kind;
using puzzle::Cell;
using verdict::Content;

constexpr auto kWatch = kThresholds.watch;

} // namespace

EntryWatch::EntryWatch(const page::Inspection& inspection) : cells_(inspection.view.side()) {
    for (const Cell cell : cells_.cells()) {
        const bool isOwed = !inspection.reading.evidence[cell] || inspection.reading.holds(cell, Kind::notes);
        cells_[cell] = {inspection.reading.odds[cell], page::sketchOf(inspection.view, cell),
                        isOwed ? 0 : weightOfFrame(inspection.reading.sharpness), isOwed};
    }
}

page::Attention EntryWatch::plan(const page::FrontView& view, const verdict::Verdict& answer,
                                 const verdict::CellFlags& contradicting) {
    // A large grid is read a part at a time, and a part that went against the answer is read again.
    const std::vector<cv::Rect> parts = page::partsOf(view.side());
    const auto showsClues = [&](const cv::Rect& part) {
        return std::ranges::count_if(answer.layout.cells(), [&](Cell cell) {
                   return part.contains(cv::Point(cell.column(), cell.row())) &&
                          answer.cells[cell].content == Content::clue &&
                          view.visibility[cell] <= page::Visibility::faded;
               }) >= verdict::kThresholds.check.leastToFollow;
    };
    for (std::size_t tried = 0; tried < parts.size() && contradicting.none(); ++tried) {
        part_ = (part_ + 1) % parts.size();
        if (showsClues(parts[part_])) {
            break;
        }
    }
    page::Attention attention = page::evenAttention(view.side(), Care::none);
    std::vector<std::pair<int, Cell>> owed;
    std::vector<std::pair<int, Cell>> stale;
    for (const Cell cell : answer.layout.cells()) {
        if (!parts[part_].contains(cv::Point(cell.column(), cell.row()))) {
            continue;
        }
        const verdict::CellReading& known = answer.cells[cell];
        const bool isInked = known.attempt.kind != Kind::empty;
        const bool isHidden = view.visibility[cell] == page::Visibility::hidden;
        attention[cell] = isInked || isHidden ? Care::none : Care::glance;
        attention[cell] = contradicting[cell.number(cells_.side())] ? Care::close : attention[cell];
        if (known.content == Content::clue || isHidden) {
            continue;
        }
        Watched& watched = cells_[cell];
        watched.framesWaited += known.attempt.grade == verdict::Grade::unsure ? kWatch.unsureHaste : 1;
        if (watched.isOwedALook || page::hasChanged(watched.sketch, page::sketchOf(view, cell))) {
            owed.emplace_back(watched.framesWaited, cell);
        } else if ((isInked || known.content == Content::unknown) &&
                   watched.framesWaited >= kWatch.longestWait) {
            stale.emplace_back(watched.framesWaited, cell);
        }
    }
    std::ranges::sort(owed, std::greater());
    // Several looks in one frame cost much less than each in its own.
    if (++framesPlanned_ / parts.size() % kWatch.stalePeriod == 0) {
        std::ranges::sort(stale, std::greater());
        owed.insert(owed.end(), stale.begin(), stale.end());
    }
    owed.resize(std::min(owed.size(), kWatch.looksInAFrame));
    for (const auto& [waited, cell] : owed) {
        attention[cell] = Care::full;
        cells_[cell].framesWaited = 0;
    }
    return attention;
}

void EntryWatch::follow(const page::Inspection& inspection, const page::Attention& attention,
                        verdict::Verdict& answer) {
    const page::Reading& reading = inspection.reading;
    for (const Cell cell : cells_.cells()) {
        const std::optional<page::CellOdds>& seen = reading.odds[cell];
        if (answer.cells[cell].content == Content::clue) {
            continue;
        }
        Watched& watched = cells_[cell];
        if (!seen || !reading.evidence[cell]) {
            // A blot or a resting thumb must not use up every frame's looks. Its going will show.
            if (attention[cell] == Care::full) {
                watched.sketch = page::sketchOf(inspection.view, cell);
                watched.isOwedALook = false;
            }
        } else if (attention[cell] == Care::full) {
            watched.add(*seen, page::sketchOf(inspection.view, cell), weightOfFrame(reading.sharpness));
            watched.settle(answer.cells[cell].attempt, answer.solution.value()[cell]);
        } else if (seen->likeliest() != Kind::empty) {
            // Ink too faint for its sketch to show.
            watched.framesWaited += kWatch.unsureHaste;
            watched.isOwedALook |= watched.framesWaited >= kWatch.longestWait;
        }
    }
}

void EntryWatch::recallOdds(const verdict::Verdict& answer, page::Reading& reading) const {
    for (const Cell cell : cells_.cells()) {
        if (answer.cells[cell].attempt.kind != Kind::empty) {
            reading.odds[cell] = cells_[cell].odds;
        }
    }
}

void EntryWatch::Watched::add(const page::CellOdds& seen, const page::Sketch& now, float frameWeight) {
    const float kept = page::hasChanged(std::exchange(sketch, now), now) ? 0 : kWatch.memory * weight;
    isFresh |= kept == 0;
    weight = kept + frameWeight;
    if (odds && kept > 0) {
        odds->blendIn(seen, frameWeight / weight);
    } else {
        odds = seen;
    }
}

void EntryWatch::Watched::settle(verdict::Attempt& shown, puzzle::Digit answer) {
    const verdict::Attempt read = verdict::readAttempt(odds.value(), answer);
    dissents =
        read == shown || (!isFresh && verdict::bearsOut(odds.value(), shown, answer)) ? 0 : dissents + 1;
    if (dissents == kWatch.looksToChange) {
        shown = read;
        dissents = 0;
    }
    isOwedALook = dissents > 0;
    isFresh &= dissents > 0;
}

} // namespace sudokucam::scan

#include "model/paper_link.h"

#include <algorithm>
#include <utility>

namespace sudokucam::model {
namespace {

using puzzle::Cell;
using scan::Content;

constexpr int kSteadyFrames =
    20; // in view before an unsolved grid goes on the board, and between its updates
constexpr int kFramesToLeave = 45;         // out of view before the same puzzle counts as held up again
constexpr int kFramesToFinishTyping = 120; // after a key, before another puzzle may take the board
constexpr int kFewestAgreeing = 10;        // clues
constexpr int kMostDiffering = 8;          // cells
constexpr int kMostDifferingIfSure = 2;    // cells
constexpr int kFewestLegible = 15;         // clues
constexpr int kMostUnknown = 12;           // cells

bool isSolved(const scan::Puzzle& found) {
    return found.status == scan::Status::solved;
}

bool resembles(const Worksheet& sheet, const scan::Puzzle& found) {
    const puzzle::Board read = scan::cluesOf(found);
    const puzzle::Board clues = sheet.clues();
    const bool isScanned = sheet.origin == Origin::scanned;
    int agreeing = 0;
    int differing = 0;
    for (const Cell cell : puzzle::kAllCells) {
        const bool agrees = read[cell] == clues[cell] || (isScanned && read[cell] == sheet.given[cell]);
        agreeing += static_cast<int>(agrees && !read[cell].isBlank());
        differing += static_cast<int>(!agrees && found.cells[cell].content != Content::unknown &&
                                      !sheet.doubtful[cell]);
    }
    // A slip in typing must not become a correction of the page.
    if (!isScanned) {
        return isSolved(found) && differing == 0 && agreeing >= kFewestAgreeing;
    }
    const int mostDiffering =
        isSolved(found) && sheet.standing == Standing::settled ? kMostDifferingIfSure : kMostDiffering;
    return agreeing >= kFewestAgreeing && differing <= mostDiffering;
}

bool isWorthCorrecting(const scan::Puzzle& found) {
    const auto isUnknown = [](const scan::CellReading& cell) { return cell.content == Content::unknown; };
    return puzzle::countDigits(scan::cluesOf(found)) >= kFewestLegible &&
           std::count_if(found.cells.begin(), found.cells.end(), isUnknown) <= kMostUnknown;
}

/// Only a sure look at the page replaces a good one, or clues that the user has vouched for.
Worksheet updated(Worksheet sheet, const scan::Puzzle& found) {
    if (sheet.origin != Origin::scanned) {
        sheet.given = sheet.clues();
        sheet.corrections = {};
        sheet.origin = Origin::scanned;
    }
    const bool isDictated = std::ranges::all_of(found.cells, &scan::CellReading::corrected);
    if (isDictated || (sheet.standing != Standing::unchecked && !isSolved(found))) {
        return sheet;
    }
    const bool wasSettled = sheet.standing == Standing::settled;
    const puzzle::Board read = scan::cluesOf(found);
    for (const Cell cell : puzzle::kAllCells) {
        const scan::CellReading& reading = found.cells[cell];
        const bool isUnknown = reading.content == Content::unknown;
        if (!reading.covered) {
            sheet.written[cell] = reading.written;
        }
        if (!reading.corrected && !(isUnknown && wasSettled)) {
            sheet.given[cell] = read[cell];
            sheet.doubtful[cell] = isUnknown || reading.doubtful || reading.repaired;
        }
    }
    sheet.scannedRules = found.rules;
    sheet.standing = isSolved(found) ? Standing::settled : Standing::unchecked;
    return sheet;
}

} // namespace

const Worksheet* PaperLink::sheetFor(const scan::Puzzle& found) const {
    const Shelf& shelf = workbench_.shelf();
    const auto link = links_.find(found.id);
    for (const Worksheet* sheet : {link == links_.end() ? nullptr : shelf.find(link->second), &shelf.board}) {
        if (sheet != nullptr && resembles(*sheet, found)) {
            return sheet;
        }
    }
    const auto recent =
        std::ranges::find_if(shelf.recent, [&](const Worksheet& sheet) { return resembles(sheet, found); });
    return recent == shelf.recent.end() ? nullptr : &*recent;
}

bool PaperLink::observe(const scan::Result& result, bool isHeld) {
    const bool wasTyped = std::exchange(keystrokes_, workbench_.keystrokes()) != workbench_.keystrokes();
    framesToWait_ = wasTyped ? kFramesToFinishTyping : std::max(0, framesToWait_ - 1);
    if (result.puzzles.empty() || result.puzzles.front().status == scan::Status::complete) {
        offered_ = ++framesAway_ > kFramesToLeave ? std::nullopt : offered_;
        return false;
    }
    const scan::Puzzle& main = result.puzzles.front();
    framesAway_ = 0;
    framesInView_ = std::exchange(inView_, main.id) == main.id ? framesInView_ + 1 : 1;
    const Worksheet* known = sheetFor(main);
    std::erase_if(links_, [&](const auto& link) {
        return link.first == main.id || (known != nullptr && link.second == known->serial) ||
               workbench_.shelf().find(link.second) == nullptr;
    });
    if (known != nullptr) {
        links_[main.id] = known->serial;
    }
    if (!isSolved(main) && !((isHeld || framesInView_ % kSteadyFrames == 0) && isWorthCorrecting(main))) {
        return false;
    }
    if (known == &workbench_.sheet()) {
        offered_ = known->serial;
        workbench_.refresh(updated(*known, main));
        return false;
    }
    const bool displacesWork = workbench_.sheet().holdsOwnWork();
    const bool wasTurnedFrom =
        offered_ &&
        (known != nullptr ? known->serial == offered_ : !isSolved(main) && framesInView_ > kSteadyFrames);
    if (wasTurnedFrom || (!isHeld && displacesWork && (!isSolved(main) || framesToWait_ > 0))) {
        return false;
    }
    const Worksheet sheet = updated(known != nullptr ? *known : workbench_.newSheet(Origin::scanned), main);
    offered_ = links_[main.id] = sheet.serial;
    workbench_.put(sheet);
    return displacesWork;
}

void PaperLink::forgetIds() {
    links_.clear();
    inView_.reset();
    offered_.reset();
    keystrokes_ = workbench_.keystrokes();
    framesToWait_ = 0;
}

std::map<scan::PuzzleId, scan::Corrections> PaperLink::corrections() const {
    std::map<scan::PuzzleId, scan::Corrections> byId;
    for (const auto& [id, serial] : links_) {
        const Worksheet* sheet = workbench_.shelf().find(serial);
        if (sheet != nullptr && sheet->standing == Standing::vouched &&
            puzzle::solve(sheet->clues(), sheet->scannedRules).outcome == puzzle::Outcome::unique) {
            const puzzle::Board clues = sheet->clues();
            std::copy(clues.begin(), clues.end(), byId[id].begin());
        } else if (sheet != nullptr && sheet->corrections != scan::Corrections()) {
            byId[id] = sheet->corrections;
        }
    }
    return byId;
}

std::optional<overlay::Guidance> PaperLink::guidance(const scan::Result& result) const {
    if (result.puzzles.empty() || !resembles(workbench_.sheet(), result.puzzles.front())) {
        return std::nullopt;
    }
    const scan::Puzzle& main = result.puzzles.front();
    const BoardFace& face = workbench_.face();
    // They differ while a correction is on its way to the scanner.
    const bool isSameAnswer = face.position && main.solution == face.position->solution;
    overlay::Guidance guidance{main.id, {}, {}, {}, {}};
    for (const Cell cell : puzzle::kAllCells) {
        guidance.revealed[cell] =
            isSameAnswer && (workbench_.reveal() == Reveal::everything || !face.cells[cell].answer.isBlank());
        guidance.corrected[cell] = face.cells[cell].isCorrected;
        guidance.candidates[cell] = face.cells[cell].candidates;
    }
    if (isSameAnswer && face.step) {
        guidance.highlights = overlay::highlightsOf(*face.step);
    }
    return guidance;
}

} // namespace sudokucam::model

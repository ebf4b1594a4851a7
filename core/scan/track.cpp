#include "scan/track.h"

#include "find/samurai.h"
#include "mesh/ruling_check.h"
#include "mesh/tracker.h"
#include "scan/corrections.h"
#include "scan/plausibility.h"
#include "scan/report.h"
#include "scan/thresholds.h"
#include "verdict/answer_check.h"
#include "verdict/fullness.h"

#include <algorithm>
#include <utility>

namespace sudokucam::scan {
namespace {

using verdict::Status;
using verdict::Verdict;

mesh::Mesh turnedLike(const mesh::Mesh& mesh, const mesh::Mesh& model) {
    return page::upright(mesh, page::turnTowards(mesh, model));
}

} // namespace

std::optional<Puzzle> Track::begin(const mesh::LocatedGrid& located, FrameContext& frame) {
    earlierMesh_ = mesh_ = located.mesh;
    quality_ = mesh::gridQuality(located.ruling);
    return seekAnswer(located, frame);
}

std::optional<Puzzle> Track::resume(const mesh::Mesh& found, FrameContext& frame) {
    if (!answer_ || isRefuted_ || found.cells() != mesh_.cells()) {
        return std::nullopt;
    }
    earlierMesh_ = mesh_ = turnedLike(found, mesh_);
    return advance(frame);
}

std::optional<Puzzle> Track::advance(FrameContext& frame) {
    const std::optional<mesh::LocatedGrid> located =
        mesh::follow(frame.pyramid, mesh::extrapolate(earlierMesh_, mesh_), foundBy_.polarity);
    frame.stopwatch.lap(Stage::track);
    // With no answer to check the digits against, only the ruling can show that the mesh has not slipped.
    if (!located || (!answer_ && !mesh::isSudoku(located->ruling))) {
        return std::nullopt;
    }
    quality_ = mesh::gridQuality(located->ruling);
    earlierMesh_ = std::exchange(mesh_, located->mesh);
    if (answer_ && !matchesEdits(*answer_, frame.request.editsOf(id_, mesh_.cells()))) {
        answer_.reset();
    }
    return answer_ ? verifyAnswer(*located, *answer_, frame) : seekAnswer(*located, frame);
}

bool Track::mayYieldTo(const mesh::LocatedGrid& other) const {
    return !answer_ &&
           std::pair(other.mesh.cells(), mesh::gridQuality(other.ruling)) >
               std::pair(mesh_.cells(), quality_) &&
           mesh::cellsApart(turnedLike(other.mesh, mesh_), mesh_) > kThresholds.evidence.coinciding;
}

Verdict Track::judge(page::Reading& reading, FrameContext& frame) {
    frame.stopwatch.lap(Stage::read);
    const Edits edits = frame.request.editsOf(id_, reading.side());
    applyCorrections(edits, reading);
    Verdict verdict = verdict::decide(reading, frame.request.options.rules, solver_);
    if (verdict.status == Status::solved) {
        // Corrections are keyed by id, so a corrected puzzle must keep its id.
        id_ = frame.memory.remember(id_, verdict, !edits.corrects());
    } else if (verdict.status == Status::uncertain && !edits.corrects()) {
        const auto known = frame.memory.recognise(reading);
        if (known && matchesEdits(known->answer, frame.request.editsOf(known->id, reading.side()))) {
            id_ = known->id;
            verdict = known->answer;
            verdict::readAttempts(verdict, reading);
        }
    }
    if (const auto vouched =
            verdict.solution ? std::nullopt : vouchedAnswer(edits, frame.request.options.rules, reading)) {
        // Another page may have taken this one's place, and with that its id.
        const verdict::AnswerCheck check = verdict::checkAnswer(*vouched, reading);
        verdict = check.confirms() && !check.refutes() && check.contradicting.none() ? *vouched : verdict;
    }
    frame.stopwatch.lap(Stage::decide);
    return verdict;
}

/// A mistake is ringed at once, so its close-up cannot wait for a later frame.
void Track::recheckMistakes(const mesh::Pyramid& pyramid, page::Inspection& inspection, Verdict& answer) {
    for (const puzzle::Cell cell : answer.layout.cells()) {
        if (verdict::Attempt& shown = answer.cells[cell].attempt;
            shown.grade == verdict::Grade::wrong && !shown.isTyped) {
            page::readCloseUps(pyramid, {&cell, 1}, inspection);
            evidence_.addCell(cell, inspection.reading.odds[cell].value(), true);
            shown =
                verdict::readAttempt(inspection.reading.odds[cell].value(), answer.solution.value()[cell]);
        }
    }
}

std::optional<Puzzle> Track::seekAnswer(const mesh::LocatedGrid& located, FrameContext& frame) {
    const Options& options = frame.request.options;
    page::Inspection inspection = page::inspect(frame.pyramid, located, options.reader);
    // When tracking, close-ups are read later, a few cells per frame.
    if (!options.track) {
        page::readCloseUps(frame.pyramid, inspection.reading.odds.cells(), inspection);
    }
    if (const digits::Turn turn = page::turnTowards(mesh_, inspection.mesh); turn != digits::Turn()) {
        mesh_ = inspection.mesh;
        earlierMesh_ = page::upright(earlierMesh_, turn);
        evidence_ = {};
    }
    if (options.track && inspection.isDim()) {
        page::readAveraged(frame.pyramid.colour(), meanFront_, inspection);
    }
    evidence_.addFrame(inspection.reading);
    const page::Inspection seen = inspection;
    inspection.reading = evidence_.reading();
    inspection.reading.sharpness = seen.reading.sharpness;
    inspection.reading.isPartOfSamurai = find::isCornerOfSamurai(frame.pyramid, located);
    solver_.refill(options.track ? 2 : kThresholds.tracks.untrackedSolving);
    Verdict verdict = judge(inspection.reading, frame);
    if (verdict.status == Status::multiple && page::findNumbersOutside(frame.pyramid.colour(), inspection)) {
        verdict = judge(inspection.reading, frame);
    }
    if (verdict.status == Status::solved) {
        if (options.track) {
            recheckMistakes(frame.pyramid, inspection, verdict);
        }
        answer_ = verdict;
        levels_ = seen.levels;
        monitor_ = CellMonitor(seen, options.reader);
        contradicting_.reset();
        solver_ = solve::BudgetedSolver(solve::Effort::live);
    } else if (!looksLikePuzzle(located.ruling, inspection.reading, verdict)) {
        return std::nullopt;
    }
    Puzzle found = report(inspection, verdict, frame.request.tracing);
    for (const puzzle::Cell cell : found.cells.cells()) {
        found.cells[cell].covered = seen.isCovered(cell);
    }
    found.id = id_;
    print_ = found.print;
    return found;
}

/// The cells whose sums were contradicted in the last frame, and the next few in rotation.
std::vector<puzzle::Cell> Track::sumsToCheck(const puzzle::Layout& layout, const page::FrontView& view) {
    std::vector<puzzle::Cell> cells;
    const std::vector<puzzle::Cage>& cages = layout.cages();
    constexpr std::size_t kPerFrame = 2 * kThresholds.monitor.rereadsPerFrame;
    nextCage_ += kPerFrame;
    for (std::size_t step = 0; step < cages.size(); ++step) {
        const puzzle::Cell cell = cages[(nextCage_ + step) % cages.size()].cells.front();
        if (contradicting_[cell.number(layout.side())] ||
            (cells.size() < kPerFrame && view.visibility[cell] < page::Visibility::hidden)) {
            cells.push_back(cell);
        }
    }
    return cells;
}

/// Checks clues with the fast reader, and doubtful cells with the CNN. Returns the cells that the CNN read.
std::vector<puzzle::Cell> Track::readAgain(const mesh::LocatedGrid& located, const Verdict& answer,
                                           FrameContext& frame, page::Inspection& inspection) {
    std::vector<puzzle::Cell> clues;
    std::ranges::copy_if(answer.layout.cells(), std::back_inserter(clues), [&](puzzle::Cell cell) {
        return answer.cells[cell].content == verdict::Content::clue &&
               inspection.view.visibility[cell] <= page::Visibility::faded;
    });
    page::Reading& reading = inspection.reading;
    inspection.glyphs =
        page::findGlyphs(inspection.view, frame.request.tracing.glyphs ? answer.layout.cells() : clues);
    reading.alphabet = answer.alphabet;
    reading.sharpness = inspection.glyphs.sharpnessOf(clues);
    std::vector<puzzle::Cell> rereads = monitor_.chooseRereads(answer, contradicting_, inspection);
    if (monitor_.needsFullRead()) {
        page::Inspection whole = page::inspect(frame.pyramid, located, frame.request.options.reader);
        if (page::turnTowards(mesh_, whole.mesh) == digits::Turn()) {
            inspection = std::move(whole);
            levels_ = inspection.levels;
            return answer.layout.cells();
        }
    }
    for (const puzzle::Cell cell : rereads) {
        // Without the other cells to compare it with, a clue may look like an entry.
        const bool isClue = answer.cells[cell].content == verdict::Content::clue;
        const page::CellOdds odds =
            page::rereadCell(frame.pyramid.colour(), inspection, {cell.column(), cell.row()});
        reading.set(cell, isClue ? odds.towardsClue(-page::PageOdds::kNo) : odds);
    }
    page::readCloseUps(frame.pyramid, rereads, inspection);
    if (!answer.layout.cages().empty()) {
        reading.cages = {{},
                         page::readSums(frame.pyramid, mesh_, sumsToCheck(answer.layout, inspection.view))};
    }
    return rereads;
}

std::optional<Puzzle> Track::verifyAnswer(const mesh::LocatedGrid& located, Verdict& answer,
                                          FrameContext& frame) {
    page::Inspection inspection{
        mesh_, page::viewFromFront(frame.pyramid, located), {}, levels_, page::Reading(mesh_.cells())};
    const std::vector<puzzle::Cell> rereads = readAgain(located, answer, frame, inspection);
    applyCorrections(frame.request.editsOf(id_, mesh_.cells()), inspection.reading);
    frame.stopwatch.lap(Stage::read);
    const verdict::AnswerCheck check = verdict::checkAnswer(answer, inspection.reading);
    unconfirmedFrames_ = check.confirms() ? 0 : unconfirmedFrames_ + 1;
    // One frame may misread a cell; the same cell twice running means a different puzzle, or a wrong answer.
    const bool isContradicted =
        (std::exchange(contradicting_, check.contradicting) & check.contradicting).any();
    if (isContradicted && check.confirms()) {
        frame.memory.distrust(id_);
    }
    if (isContradicted || check.refutes() ||
        (rereads.size() == answer.layout.cells().size() && verdict::isPrintedInFull(inspection.reading)) ||
        unconfirmedFrames_ > kThresholds.tracks.longestUnconfirmed) {
        isRefuted_ = isContradicted || unconfirmedFrames_ > kThresholds.tracks.longestUnconfirmed;
        return std::nullopt;
    }
    if (check.identifies()) {
        verdict::completeAnswer(answer, inspection.reading, rereads);
    }
    if (check.confirms()) {
        monitor_.update(inspection, rereads, evidence_, answer);
    }
    if (frame.request.tracing.glyphs) {
        inspection.reading.odds = evidence_.reading().odds;
    }
    const bool isSharper =
        inspection.reading.sharpness > kThresholds.tracks.sharperPrint * print_->sharpness &&
        check.identifies();
    Puzzle found = report(inspection, answer, frame.request.tracing, isSharper ? nullptr : print_);
    found.id = id_;
    print_ = found.print;
    frame.stopwatch.lap(Stage::decide);
    return found;
}

} // namespace sudokucam::scan

#include "scan/track.h"

#include "find/samurai.h"
#include "mesh/ruling_check.h"
#include "mesh/tracker.h"
#include "scan/corrections.h"
#include "scan/decision.h"
#include "scan/report.h"
#include "scan/thresholds.h"
#include "verdict/answer_check.h"
#include "verdict/fullness.h"

#include <opencv2/core.hpp>

#include <algorithm>
#include <utility>

namespace sudokucam::scan {
namespace {

using verdict::Status;
using verdict::Verdict;

/// The mesh renumbered so that its rows and columns run as the model's do.
mesh::Mesh turnedLike(const mesh::Mesh& mesh, const mesh::Mesh& model) {
    const auto distance = [&](digits::Turn turn) {
        return cv::norm(page::upright(mesh, turn).corners(), model.corners());
    };
    return page::upright(
        mesh, *std::min_element(digits::kAllTurns.begin(), digits::kAllTurns.end(),
                                [&](digits::Turn a, digits::Turn b) { return distance(a) < distance(b); }));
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
    if (answer_ && !heedsCorrections(*answer_, frame.request, id_)) {
        answer_.reset();
    }
    return answer_ ? verifyAnswer(*located, *answer_, frame) : seekAnswer(*located, frame);
}

bool Track::mayYieldTo(const mesh::LocatedGrid& other) const {
    return !answer_ &&
           std::pair(other.mesh.cells(), mesh::gridQuality(other.ruling)) >
               std::pair(mesh_.cells(), quality_) &&
           mesh::cellsApart(turnedLike(other.mesh, mesh_), mesh_) > kThresholds.tracks.slipped;
}

void Track::turn(digits::Turn turn) {
    if (turn != digits::Turn()) {
        mesh_ = page::upright(mesh_, turn);
        earlierMesh_ = page::upright(earlierMesh_, turn);
        fusion_.turn(turn);
    }
}

Verdict Track::judge(page::Inspection& inspection, FrameContext& frame) {
    frame.stopwatch.lap(Stage::read);
    applyCorrections(frame.request, id_, inspection.reading);
    Verdict verdict = decideOn(inspection, page::upright(mesh_, inspection.turn), frame, solver_);
    if (verdict.status == Status::solved) {
        // Its corrections go by its present id.
        const bool mayRename = !frame.request.corrects(id_);
        id_ = frame.memory.remember(id_, verdict, mayRename);
    } else if (verdict.status == Status::uncertain && !frame.request.corrects(id_)) {
        const auto known = frame.memory.recognise(inspection.reading);
        if (known && heedsCorrections(known->answer, frame.request, known->id)) {
            id_ = known->id;
            verdict = known->answer;
            verdict::readAttempts(verdict, inspection.reading);
        }
    }
    if (const auto vouched =
            verdict.solution ? std::nullopt : vouchedAnswer(frame.request, id_, inspection.reading)) {
        // Another page may have taken this one's place, and with that its id.
        const verdict::AnswerCheck check = verdict::checkAnswer(*vouched, inspection.reading);
        verdict = check.confirms() && !check.refutes() && check.contradicting.none() ? *vouched : verdict;
    }
    frame.stopwatch.lap(Stage::decide);
    return verdict;
}

std::optional<Puzzle> Track::seekAnswer(const mesh::LocatedGrid& located, FrameContext& frame) {
    const Options& options = frame.request.options;
    const page::FrontView view = page::viewFromFront(frame.pyramid, located);

    const std::optional<page::FoundCages> cages = page::findCages(view, frame.pyramid, located.mesh);
    page::Inspection inspection = page::inspect(view, options.reader, page::Care::full, cages);
    const bool isPart = find::isCornerOfSamurai(frame.pyramid, located);
    inspection.reading.isPartOfSamurai = isPart;
    solver_.refill(options.track ? 1 : kThresholds.tracks.untrackedSolving);
    // Tracking reads them a few at a time.
    if (!options.track) {
        page::readNotes(frame.pyramid, page::upright(located.mesh, inspection.turn), inspection.reading);
    }
    Verdict verdict = judge(inspection, frame);
    if (verdict.status != Status::solved) {
        fusion_.add(view, cages,
                    located.ruling.typicalStrength(true) + located.ruling.typicalStrength(false));
    }
    if (verdict.status != Status::solved && fusion_.frames() > 1) {
        inspection = page::inspect(fusion_.view(), options.reader, page::Care::full, fusion_.cages());
        inspection.reading.isPartOfSamurai = isPart;
        solver_.refill();
        verdict = judge(inspection, frame);
        inspection.view.visibility = inspection.turn.upright(view.visibility, view.visibility.side());
    }
    if (verdict.status == Status::solved) {
        answer_ = verdict;
        entries_ = EntryWatch(inspection);
        contradicting_.reset();

        fusion_ = {};
        solver_ = solve::RationedSolver(solve::Effort::live);
    } else if (!looksLikePuzzle(located.ruling, inspection.reading, verdict)) {
        return std::nullopt;
    }
    turn(inspection.turn);
    Puzzle found = report(mesh_, inspection, verdict, frame.request.tracing);
    found.id = id_;
    print_ = found.print;
    return found;
}

/// Those in doubt, and the next few in turn.
std::vector<puzzle::Cell> Track::sumsToCheck(const puzzle::Layout& layout, const page::FrontView& view) {
    std::vector<puzzle::Cell> cells;
    const std::vector<puzzle::Cage>& cages = layout.cages();
    nextCage_ += kThresholds.tracks.sumsInAFrame;
    for (std::size_t step = 0; step < cages.size(); ++step) {
        const puzzle::Cell cell = cages[(nextCage_ + step) % cages.size()].cells.front();
        if (contradicting_[cell.number(layout.side())] ||
            (cells.size() < kThresholds.tracks.sumsInAFrame &&
             view.visibility[cell] != page::Visibility::hidden)) {
            cells.push_back(cell);
        }
    }
    return cells;
}

std::optional<Puzzle> Track::verifyAnswer(const mesh::LocatedGrid& located, Verdict& answer,
                                          FrameContext& frame) {
    page::FrontView view = page::viewFromFront(frame.pyramid, located, page::Tints::skipped);
    const page::Attention attention = entries_.plan(view, answer, contradicting_);
    const digits::Reader reader = frame.request.options.reader;
    const bool isKiller = !answer.layout.cages().empty();
    page::Inspection inspection =
        isKiller ? page::inspectKiller(std::move(view), reader, attention)
                 : page::inspectUpright(std::move(view), reader, attention, answer.alphabet);
    if (isKiller) {
        inspection.reading.cages = page::readSums(inspection.view, frame.pyramid, located.mesh,
                                                  sumsToCheck(answer.layout, inspection.view));
    }
    page::readNotes(frame.pyramid, located.mesh, inspection.reading);
    applyCorrections(frame.request, id_, inspection.reading);
    frame.stopwatch.lap(Stage::read);
    const verdict::AnswerCheck check = verdict::checkAnswer(answer, inspection.reading);
    unconfirmedFrames_ = check.confirms() ? 0 : unconfirmedFrames_ + 1;
    // One frame may misread a cell; the same cell twice running means a different puzzle, or a wrong answer.
    const bool isContradicted =
        (std::exchange(contradicting_, check.contradicting) & check.contradicting).any();
    if (isContradicted && check.confirms()) {
        frame.memory.distrust(id_);
    }
    if (isContradicted || check.refutes() || verdict::isPrintedInFull(inspection.reading) ||
        unconfirmedFrames_ > kThresholds.tracks.longestUnconfirmed) {
        isRefuted_ = isContradicted || unconfirmedFrames_ > kThresholds.tracks.longestUnconfirmed;
        return std::nullopt;
    }
    if (check.identifies()) {
        verdict::completeAnswer(answer, inspection.reading);
    }
    if (check.confirms()) {
        entries_.follow(inspection, attention, answer);
    }
    if (frame.request.tracing.glyphs) {
        entries_.recallOdds(answer, inspection.reading);
    }
    const bool isSharper =
        inspection.reading.sharpness > kThresholds.tracks.sharperPrint * print_->sharpness &&
        check.identifies();
    Puzzle found = report(mesh_, inspection, answer, frame.request.tracing, isSharper ? nullptr : print_);
    found.id = id_;
    print_ = found.print;
    frame.stopwatch.lap(Stage::decide);
    return found;
}

} // namespace sudokucam::scan

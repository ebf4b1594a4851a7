#include "page/inspection.h"

#include "mesh/statistics.h"
#include "page/orientation.h"
#include "page/walls.h"

#include <opencv2/core.hpp>

#include <utility>

namespace sudokucam::page {

namespace {

Inspection inspectDigits(const FrontView& view, digits::Reader reader, const Attention& attention) {
    const PageInk lying = findMarks(view, attention);
    const auto readTurned = [&](digits::Turn turn) {
        if (turn == digits::Turn()) {
            return Inspection{turn, view, lying, readMarks(view, lying, reader, attention)};
        }
        Inspection inspection = inspectUpright(upright(view, turn), reader, attention);
        inspection.turn = turn;
        return inspection;
    };
    Inspection inspection = readTurned(voteOnTurn(lying));
    // The templates know only print, and handwriting can outvote it.
    if (inspection.reading.turnedOdds > 0) {
        if (const digits::Turn turn = lookForTurn(view, lying); turn != inspection.turn) {
            return readTurned(turn);
        }
    }
    return inspection;
}

/// Their mean.
float writtenOddsOfClues(const Reading& reading) {
    float sum = 0;
    int count = 0;
    for (const std::optional<CellOdds>& odds : reading.odds) {
        if (odds && odds->likeliest() == Kind::clue) {
            sum += odds->writtenOdds;
            ++count;
        }
    }
    return sum / std::max(count, 1);
}

/// The steepest change in that direction within a cell, as a share of the cell's contrast.
float steepestAlong(const cv::Mat1b& front, puzzle::Cell cell, cv::Point step) {
    constexpr int kRim = 4; // pixels, which the lines reach
    const cv::Rect inner = cellPixels(cell) + cv::Point(kRim, kRim) - cv::Size(2 * kRim, 2 * kRim);
    double darkest = 0;
    double lightest = 0;
    cv::minMaxLoc(front(inner), &darkest, &lightest);
    return static_cast<float>(cv::norm(front(inner - step), front(inner + step), cv::NORM_INF) /
                              cv::norm(step) / std::max(lightest - darkest, 1.0));
}

} // namespace

bool Inspection::isSmeared() const {
    if (!reading.hasDigitsToJudge()) {
        return false;
    }
    std::vector<float> medians;
    for (const cv::Point step : {cv::Point(1, 0), cv::Point(0, 1), cv::Point(1, 1), cv::Point(1, -1)}) {
        std::vector<float> steepest;
        for (const puzzle::Cell cell : reading.odds.cells()) {
            if (reading.holds(cell, Kind::clue)) {
                steepest.push_back(steepestAlong(view.front, cell, step));
            }
        }
        medians.push_back(mesh::median(steepest));
    }
    return std::ranges::min(medians) < kThresholds.ink.smearedShare * std::ranges::max(medians);
}

Inspection inspect(const FrontView& view, digits::Reader reader, Care care,
                   const std::optional<FoundCages>& cages) {
    const Attention attention = evenAttention(view.side(), care);
    Inspection inspection = cages ? inspectKiller(upright(view, cages->turn), reader, attention)
                                  : inspectDigits(view, reader, attention);
    Reading& reading = inspection.reading;
    if (cages) {
        inspection.turn = cages->turn;
        reading.cages = cages->odds;
    }
    const EdgeMeasures lines = cages
                                   ? weighLines(upright(view, cages->turn), kThresholds.walls.reachAmongCages)
                                   : weighLines(inspection.view, kThresholds.walls.reach);
    const EdgeMeasures tints = measureTints(inspection.view);
    reading.thickLines = oddsOfTheHigher(lines);
    reading.tints = oddsOfTheHigher(tints);
    reading.windowsMarked = hasShadedWindows(view);
    reading.mayBeAJigsaw = view.side() == puzzle::kClassicSide && !cages && !reading.windowsMarked &&
                           !reading.diagonalsMarked && mayBeAJigsaw(lines, tints);
    return inspection;
}

Inspection inspectKiller(FrontView view, digits::Reader reader, const Attention& attention) {
    const puzzle::PerCell<bool> isInked = eraseCageMarks(view);
    Inspection inspection{{}, std::move(view), {}, Reading()};
    inspection.marks = findMarks(inspection.view, attention);
    std::erase_if(inspection.marks.marks, [&](const Mark& mark) { return !isInked[mark.cell]; });
    inspection.reading = readMarks(inspection.view, inspection.marks, reader, attention);
    // With no clues to differ from, a player's entries pass for them. Their hand gives them away, and the
    // supposed clues share one hand, so each is judged with the others.
    const float common = writtenOddsOfClues(inspection.reading);
    for (const puzzle::Cell cell : inspection.reading.odds.cells()) {
        if (const std::optional<CellOdds> odds = inspection.reading.odds[cell];
            odds && odds->likeliest() != Kind::empty &&
            odds->writtenOdds + (odds->likeliest() == Kind::clue ? 2 * common : 0) > 0) {
            inspection.reading.set(cell, odds->withoutClue());
        }
    }
    return inspection;
}

Inspection inspectUpright(FrontView view, digits::Reader reader, const Attention& attention,
                          std::optional<digits::Alphabet> alphabet) {
    Inspection inspection{{}, std::move(view), {}, Reading()};
    inspection.marks = findMarks(inspection.view, attention);
    inspection.reading = readMarks(inspection.view, inspection.marks, reader, attention, alphabet);
    return inspection;
}

} // namespace sudokucam::page

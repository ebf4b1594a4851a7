#include "verdict/answer_check.h"

#include "verdict/cell_reading.h"
#include "verdict/thresholds.h"

#include <algorithm>

namespace sudokucam::verdict {
namespace {

using digits::Evidence;
using puzzle::Cell;

/// The log-odds against the answer in one cell. A clue that has vanished counts, as it may have been needed.
/// A new clue counts only if it differs from the solution.
float costOfAnswer(const Verdict& answer, Cell cell, const Evidence& seen) {
    if (answer.cells[cell].corrected) {
        return 0; // the user has overruled what is read there
    }
    const float cost = seen.cost(answer.solution.value()[cell].value());
    return answer.cells[cell].content == Content::clue ? cost : std::min(cost, seen.cost(Evidence::kEmpty));
}

void checkSums(const Verdict& answer, const page::CageOdds& odds, const page::Reading& reading,
               AnswerCheck& check) {
    const puzzle::Layout& layout = answer.layout;
    CellFlags contradicting;
    for (const puzzle::Cage& cage : layout.cages()) {
        const Cell cell = cage.cells.front();
        if (const std::optional<digits::SumCosts>& costs = odds.sums[cell]) {
            const bool isPossible = (*costs)[cage.sum] <= kThresholds.check.contradiction;
            ++check.cluesInView;
            check.cluesInked += static_cast<int>(isPossible || costs->front() > 0);
            check.cluesAgreeing += static_cast<int>((*costs)[cage.sum] == 0);
            if (!isPossible && costs->front() > kThresholds.check.contradiction && reading.isClear[cell]) {
                contradicting.set(cell.number(layout.side()));
            }
        }
    }
    // The user may have corrected a few sums, so then it takes several contradictions.
    if (!answer.isLayoutStated || contradicting.count() >= kThresholds.check.refutingCells) {
        check.contradicting |= contradicting;
    }
}

/// The cells in which the frame differs from the answer, if the clues as now read can be solved too. A mere
/// misreading seldom can, so much weaker evidence counts here.
CellFlags cellsOfARival(const Verdict& answer, const page::Reading& reading) {
    puzzle::Board clues(reading.side());
    CellFlags departing;
    bool showsOtherDigit = false;
    for (const Cell cell : answer.layout.cells()) {
        clues[cell] = answer.cells[cell].digit;
        const std::optional<Evidence>& seen = reading.evidence[cell];
        if (seen && costOfAnswer(answer, cell, *seen) > kThresholds.check.rivalContradiction) {
            clues[cell] = puzzle::Digit(seen->likeliest());
            departing.set(cell.number(reading.side()));
            showsOtherDigit |= !clues[cell].isBlank();
        }
    }
    return showsOtherDigit && solve::solve(clues, answer.layout, solve::Effort::live).outcome !=
                                  solve::Outcome::unsolvable
               ? departing
               : CellFlags();
}

} // namespace

bool AnswerCheck::identifies() const {
    return puzzle::isSamePuzzle({cluesAgreeing, static_cast<int>(contradicting.count()), side},
                                puzzle::Misreadings::none) &&
           cluesAgreeing >= kThresholds.check.identifyingShare * cluesInView;
}

bool AnswerCheck::confirms() const {
    return cluesAgreeing >= page::kThresholds.ink.fewestToJudge &&
           cluesAgreeing >= kThresholds.check.confirmingShare * cluesInView;
}

bool AnswerCheck::refutes() const {
    return cluesInView < page::kThresholds.ink.fewestToJudge ||
           cluesInked < kThresholds.check.leastInkedShare * cluesInView ||
           (!confirms() && contradicting.count() >= kThresholds.check.refutingCells);
}

AnswerCheck checkAnswer(const Verdict& answer, const page::Reading& reading) {
    AnswerCheck check{reading.side(), 0, 0, 0, {}};
    if (reading.side() != answer.layout.side()) {
        return check;
    }
    for (const Cell cell : answer.layout.cells()) {
        const std::optional<Evidence>& seen = reading.evidence[cell];
        if (!seen) {
            continue;
        }
        if (answer.cells[cell].content == Content::clue && !answer.cells[cell].corrected) {
            ++check.cluesInView;
            check.cluesInked += static_cast<int>(reading.isInked(cell));
            check.cluesAgreeing += static_cast<int>(
                seen->likeliest() == answer.solution.value()[cell].value() && seen->margin() > 0);
        }
        check.contradicting[cell.number(reading.side())] =
            costOfAnswer(answer, cell, *seen) > kThresholds.check.contradiction && reading.isClear[cell];
    }
    check.contradicting |= cellsOfARival(answer, reading);
    if (reading.cages) {
        checkSums(answer, *reading.cages, reading, check);
    }
    return check;
}

void completeAnswer(Verdict& answer, const page::Reading& reading, std::span<const Cell> cells) {
    for (const Cell cell : cells) {
        CellReading& known = answer.cells[cell];
        if (known.content != Content::unknown && !known.doubtful && !known.repaired) {
            continue;
        }
        const CellReading now = readCell(reading.evidence[cell]);
        if (now.content != Content::unknown && !now.doubtful &&
            (now.digit.isBlank() ? known.content != Content::clue
                                 : now.digit == answer.solution.value()[cell])) {
            const Attempt attempt = now.digit.isBlank() ? known.attempt : Attempt();
            known = now;
            known.attempt = attempt;
        }
    }
}

} // namespace sudokucam::verdict

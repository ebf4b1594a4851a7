#include "verdict/answer_check.h"

#include "verdict/cell_reading.h"
#include "verdict/thresholds.h"

#include <algorithm>

namespace sudokucam::verdict {
namespace {

using digits::Evidence;
using puzzle::Cell;

} // namespace

bool AnswerCheck::identifies() const {
    return puzzle::isSamePuzzle({cluesAgreeing, static_cast<int>(contradicting.count())},
                                puzzle::Misreadings::none) &&
           cluesAgreeing >= kThresholds.check.identifyingShare * cluesInView;
}

bool AnswerCheck::confirms() const {
    return cluesAgreeing >= kThresholds.check.leastToFollow &&
           cluesAgreeing >= kThresholds.check.confirmingShare * cluesInView;
}

bool AnswerCheck::refutes() const {
    return cluesInView < kThresholds.check.leastToFollow ||
           cluesInked < kThresholds.check.leastInkedShare * cluesInView ||
           (!confirms() && (contradicting.count() >= kThresholds.check.refutingCells ||
                            newlyInked >= kThresholds.check.filledPage));
}

AnswerCheck checkAnswer(const Verdict& answer, const page::Reading& reading) {
    AnswerCheck check;
    for (const Cell cell : reading.evidence.cells()) {
        const std::optional<Evidence>& seen = reading.evidence[cell];
        if (!seen) {
            continue;
        }
        const int digit = answer.solution.value()[cell].value();
        if (answer.cells[cell].corrected) {
            continue; // what is read there is known to be wrong
        }
        if (answer.cells[cell].content == Content::clue) {
            ++check.cluesInView;
            check.cluesInked += static_cast<int>(reading.inked[cell]);
            check.cluesAgreeing += static_cast<int>(seen->likeliest() == digit);
        }
        // A wrong digit may have been written there, and may pass for print in a poor frame.
        const bool isOpen = answer.cells[cell].content == Content::empty && !answer.cells[cell].doubtful;
        check.newlyInked += static_cast<int>(isOpen && !answer.cells[cell].written && reading.inked[cell]);
        check.contradicting[cell.number(puzzle::kClassicSide)] =
            !isOpen &&
            std::min(seen->cost(digit), seen->cost(Evidence::kEmpty)) > kThresholds.check.contradiction &&
            reading.isClear[cell];
    }
    return check;
}

void completeAnswer(Verdict& answer, const page::Reading& reading) {
    for (const Cell cell : answer.layout.cells()) {
        CellReading& known = answer.cells[cell];
        if (known.content != Content::unknown && !known.doubtful && !known.repaired) {
            continue;
        }
        const CellReading now = readCell(reading.evidence[cell]);
        if (now.content != Content::unknown && !now.doubtful &&
            (now.digit.isBlank() || now.digit == answer.solution.value()[cell])) {
            const bool isWritten = known.written;
            known = now;
            known.written = isWritten && now.digit.isBlank();
        }
    }
}

} // namespace sudokucam::verdict

#include "verdict/answer_check.h"

#include "verdict/cell_reading.h"

#include <algorithm>

namespace sudokucam::verdict {
namespace {

using digits::Evidence;
using puzzle::Cell;

constexpr float kContradiction = 8; // nats against both the solution's digit and an empty cell
constexpr int kLeastToIdentify = 10;
constexpr int kLeastToFollow = 4;
constexpr float kIdentifyingShare = 0.8F;
constexpr float kConfirmingShare = 0.5F;
constexpr float kLeastInkedShare = 0.65F; // Another puzzle has ink in about a third of this one's clue cells.
constexpr std::size_t kRefutingCells = 3;
constexpr int kFilledPage = 30; // cells; a page that is written in full has ink at any puzzle's clues

} // namespace

bool AnswerCheck::identifies() const {
    return contradicting.none() && cluesAgreeing >= kLeastToIdentify &&
           cluesAgreeing >= kIdentifyingShare * cluesInView;
}

bool AnswerCheck::confirms() const {
    return cluesAgreeing >= kLeastToFollow && cluesAgreeing >= kConfirmingShare * cluesInView;
}

bool AnswerCheck::refutes() const {
    return cluesInView < kLeastToFollow || cluesInked < kLeastInkedShare * cluesInView ||
           (!confirms() && (contradicting.count() >= kRefutingCells || newlyInked >= kFilledPage));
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
            !isOpen && std::min(seen->cost(digit), seen->cost(Evidence::kEmpty)) > kContradiction &&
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

#include "scan/decision.h"

#include "mesh/ruling_check.h"
#include "page/rule_marks.h"

namespace sudokucam::scan {

bool isPartOfSamurai(const mesh::Ruling& ruling, const Options& options) {
    return options.sizes == Sizes::any && mesh::sharesACornerBox(ruling);
}

verdict::Verdict decideOn(page::Inspection& inspection, const mesh::Mesh& mesh, const ScanJob& job,
                          solve::RationedSolver& solver) {
    page::Reading& reading = inspection.reading;
    verdict::Verdict verdict = verdict::decide(reading, job.request.options.rules, solver);
    // A cover or blur explains the missing clues well enough.
    const bool isInFullView =
        !inspection.view.hasHiddenCell() && (reading.legibleDigits == 0 || !reading.isBlurred());
    if (!verdict.isAmbiguous || reading.side() != puzzle::kClassicSide ||
        !(isInFullView || verdict.isRuleAssumed) ||
        !page::showsUnknownRule(inspection, job.pyramid, mesh,
                                verdict.isRuleAssumed ? page::Wariness::wary : page::Wariness::usual)) {
        return verdict;
    }
    reading.showsUnknownRule = true;
    return verdict::decide(reading, job.request.options.rules, solver);
}

} // namespace sudokucam::scan

#include "scan/decision.h"

#include "page/rule_marks.h"

namespace sudokucam::scan {

verdict::Verdict decideOn(page::Inspection& inspection, const mesh::Mesh& mesh, const ScanJob& job,
                          solve::Effort effort) {
    page::Reading& reading = inspection.reading;
    verdict::Verdict verdict = verdict::decide(reading, job.request.options.rules, effort);
    // A cover or blur explains the missing clues well enough.
    const bool isInFullView =
        !inspection.view.hasHiddenCell() && (reading.legibleDigits == 0 || !reading.isBlurred());
    if (!verdict.isAmbiguous || !(isInFullView || verdict.isRuleAssumed) ||
        !page::showsUnknownRule(inspection, job.pyramid, mesh)) {
        return verdict;
    }
    reading.showsUnknownRule = true;
    return verdict::decide(reading, job.request.options.rules, effort);
}

} // namespace sudokucam::scan

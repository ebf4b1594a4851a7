#include "scan/decision.h"

#include "page/rule_marks.h"

#include <algorithm>

namespace sudokucam::scan {

verdict::Verdict decideOn(page::Inspection& inspection, const mesh::Mesh& mesh, const ScanJob& job,
                          solve::Effort effort) {
    page::Reading& reading = inspection.reading;
    verdict::Verdict verdict = verdict::decide(reading, job.request.options.rules, effort);
    // A cover or blur explains the missing clues well enough.
    const bool isInFullView = std::ranges::count(inspection.view.visibility, page::Visibility::hidden) == 0 &&
                              (reading.legibleDigits == 0 || !reading.isBlurred());
    if (!verdict.isAmbiguous || !(isInFullView || verdict.isRuleAssumed) ||
        !page::showsUnknownRule(inspection, job.pyramid, mesh)) {
        return verdict;
    }
    reading.showsUnknownRule = true;
    return verdict::decide(reading, job.request.options.rules, effort);
}

} // namespace sudokucam::scan

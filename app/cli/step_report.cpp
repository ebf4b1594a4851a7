#include "step_report.h"

#include "formats/json_records.h"
#include "wording/step_wording.h"
#include "wording/technique_wording.h"

namespace sudokucam::cli {

using formats::jsonArray;
using formats::jsonCandidates;
using formats::jsonObject;
using formats::jsonString;

std::string stepAsText(const hints::Step& step, const puzzle::Layout& layout) {
    return (wording::techniqueName(step.technique) + ": " + wording::explain(step, layout)).toStdString();
}

std::string stepsAsJson(const std::vector<hints::Step>& steps, const puzzle::Layout& layout) {
    return jsonArray(steps, [&](const hints::Step& step) {
        puzzle::Candidates placed(layout.side());
        placed[step.cells.front()] = puzzle::DigitSet(step.placed);
        return jsonObject({{"technique", jsonString(hints::nameOf(step.technique))},
                           {"places", jsonCandidates(placed, layout)},
                           {"strikes", jsonCandidates(step.struck, layout)},
                           {"text", jsonString(wording::explain(step, layout).toStdString())},
                           {"rating", wording::toString(step.rating).toStdString()}});
    });
}

std::string mistakeAsText(const hints::Mistake& mistake) {
    return wording::explain(mistake).toStdString();
}

std::string mistakeAsJson(const hints::Mistake& mistake, const puzzle::Layout& layout) {
    return '[' +
           jsonObject({{"technique", jsonString("mistake")},
                       {"places", "[]"},
                       {"strikes", "[]"},
                       {"text", jsonString(mistakeAsText(mistake))},
                       {"cells", formats::jsonCells(mistake.cells, layout)}}) +
           ']';
}

} // namespace sudokucam::cli

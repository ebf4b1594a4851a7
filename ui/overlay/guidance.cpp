#include "overlay/guidance.h"

#include <algorithm>

namespace sudokucam::overlay {

puzzle::PerCell<Highlight> highlightsOf(const hints::Step& step) {
    puzzle::PerCell<Highlight> highlights;
    for (const puzzle::Cell cell : puzzle::kAllCells) {
        const auto holdsCell = [cell](int unit) { return puzzle::isInUnit(cell, unit); };
        const bool isContext = step.technique == hints::Technique::nakedSingle
                                   ? puzzle::arePeers(cell, step.cells.front(), puzzle::Rules::classic)
                                   : std::any_of(step.units.begin(), step.units.end(), holdsCell);
        if (!step.struck[cell].isEmpty()) {
            highlights[cell] = Highlight::target;
        } else if (isContext) {
            highlights[cell] = Highlight::context;
        }
    }
    for (const puzzle::Cell cell : step.cells) {
        highlights[cell] = Highlight::key;
    }
    return highlights;
}

QColor tintOf(Highlight highlight) {
    constexpr std::array kOpacities{0, 42, 42, 120};
    return {255, 200, 0, kOpacities[static_cast<std::size_t>(highlight)]};
}

} // namespace sudokucam::overlay

#include "overlay/guidance.h"

#include <algorithm>

namespace sudokucam::overlay {

puzzle::PerCell<Highlight> highlightsOf(const hints::Step& step, const puzzle::Layout& layout) {
    puzzle::PerCell<Highlight> highlights(layout.side());
    for (const puzzle::Cell cell : step.struck.cells()) {
        const auto holdsCell = [cell](const puzzle::House& house) { return house.has(cell); };
        const bool isContext = step.technique == hints::Technique::nakedSingle
                                   ? layout.arePeers(cell, step.cells.front())
                                   : std::ranges::any_of(step.houses, holdsCell);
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

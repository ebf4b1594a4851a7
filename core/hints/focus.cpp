#include "hints/focus.h"

namespace sudokucam::hints {

std::vector<int> housesOf(const Step& step, const puzzle::Layout& layout) {
    if (!step.houses.empty()) {
        return step.houses;
    }
    std::vector<int> regions;
    for (const puzzle::Cell cell : {step.cells.front(), step.cells.back()}) {
        std::ranges::copy_if(layout.housesOf(cell), std::back_inserter(regions), [&](int house) {
            return layout.houses()[house].isRegion() && std::ranges::count(regions, house) == 0;
        });
    }
    return regions;
}

puzzle::DigitSet digitsOf(const Step& step) {
    using enum Technique;
    const bool focusesOnStruckDigits = step.technique == xyWing || step.technique == xyzWing ||
                                       step.technique == alsXz || step.technique == sueDeCoq ||
                                       step.digits.isEmpty();
    if (!step.placed.isBlank() || !focusesOnStruckDigits) {
        return step.placed.isBlank() ? step.digits : puzzle::DigitSet(step.placed);
    }
    puzzle::DigitSet struck;
    for (const puzzle::DigitSet digits : step.struck) {
        struck = struck | digits;
    }
    return struck;
}

bool isSingle(const Step& step) {
    return step.technique <= Technique::hiddenSingle || step.technique == Technique::reveal;
}

} // namespace sudokucam::hints

#include "hints/families.h"

namespace sudokucam::hints {
namespace {

using puzzle::Cell;
using puzzle::DigitSet;

std::optional<Step> xyWingAt(Cell pivot, const Situation& situation) {
    const puzzle::Layout& layout = situation.layout;
    const puzzle::Candidates& held = situation.candidates;
    Cells wings;
    std::ranges::copy_if(layout.cells(), std::back_inserter(wings), [&](Cell cell) {
        return layout.arePeers(cell, pivot) && held[cell].size() == 2 &&
               (held[cell] & held[pivot]).size() == 1;
    });
    for (const Cell left : wings) {
        for (const Cell right : wings) {
            const DigitSet shared = held[left] - held[pivot];
            if (held[left] == held[right] || shared != held[right] - held[pivot]) {
                continue;
            }
            if (auto step = situation.striking(
                    situation.step(Technique::xyWing, {pivot, left, right}, {}, shared), shared,
                    [&](Cell cell) { return layout.arePeers(cell, left) && layout.arePeers(cell, right); })) {
                return step;
            }
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Step> findXyWing(const Situation& situation) {
    for (const Cell pivot : situation.layout.cells()) {
        if (auto step = situation.candidates[pivot].size() == 2 ? xyWingAt(pivot, situation) : std::nullopt) {
            return step;
        }
    }
    return std::nullopt;
}

} // namespace sudokucam::hints

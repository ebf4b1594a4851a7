#include "hints/families.h"

namespace sudokucam::hints {
namespace {

using puzzle::Cell;
using puzzle::DigitSet;
using puzzle::House;

/// The line of the same grid that crosses a row or a column at one of its cells.
const House& crossingOf(const House& line, Cell cell, const puzzle::Layout& layout) {
    const House::Kind kind = line.kind == House::Kind::row ? House::Kind::column : House::Kind::row;
    return layout.houses()[*std::ranges::find_if(layout.housesOf(cell), [&](int index) {
        return layout.houses()[index].kind == kind && layout.houses()[index].grid == line.grid;
    })];
}

} // namespace

std::optional<Step> findXWing(const Situation& situation) {
    return situation.forAnyOpenDigit(
        [&](const House& line, DigitSet digit, const Cells& first) -> std::optional<Step> {
            if ((line.kind != House::Kind::row && line.kind != House::Kind::column) || first.size() != 2) {
                return std::nullopt;
            }
            const House& left = crossingOf(line, first[0], situation.layout);
            const House& right = crossingOf(line, first[1], situation.layout);
            for (const House& other : situation.layout.houses()) {
                const bool isLater =
                    other.kind == line.kind && other.grid == line.grid && other.number > line.number;
                const Cells second = isLater ? situation.placesOf(digit, other) : Cells();
                if (second.size() != 2 || !left.has(second[0]) || !right.has(second[1])) {
                    continue;
                }
                const Cells corners{first[0], first[1], second[0], second[1]};
                if (auto step = situation.striking(
                        situation.step(Technique::xWing, corners, {line, other, left, right}, digit), digit,
                        [&](Cell cell) {
                            return (left.has(cell) || right.has(cell)) && !isAmong(cell, corners);
                        })) {
                    return step;
                }
            }
            return std::nullopt;
        });
}

} // namespace sudokucam::hints

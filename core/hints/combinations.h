#pragma once

#include <bit>
#include <vector>

namespace sudokucam::hints {

/// Calls `visit` with each combination of `size` items. There must be at most 31 items.
template <typename Item, typename Visit>
void forEachCombination(const std::vector<Item>& items, int size, Visit visit) {
    std::vector<Item> chosen;
    for (unsigned choice = (1U << size) - 1; choice < 1U << items.size();) {
        chosen.clear();
        for (unsigned rest = choice; rest != 0; rest &= rest - 1) {
            chosen.push_back(items[std::countr_zero(rest)]);
        }
        visit(chosen);
        // Gosper's hack: the next larger number with as many bits set.
        const unsigned carried = choice + (choice & -choice);
        choice = carried | (carried ^ choice) >> (std::countr_zero(choice) + 2);
    }
}

} // namespace sudokucam::hints

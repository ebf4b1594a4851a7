#include "solve/constraints.h"

#include "solve/implied_sums.h"

namespace sudokucam::solve {
namespace {

constexpr int kLargestImpliedSum = 5; // cells; hard killers take longer with 4 and with 6
constexpr int kLargestSum = puzzle::kMostDigits * (puzzle::kMostDigits + 1) / 2;

/// The sets of `size` different digits, up to `allDigits`, that add up to `sum`.
std::span<const DigitMask> digitSetsFor(int size, int sum, DigitMask allDigits) {
    static const auto table = [] {
        std::vector<std::array<std::vector<DigitMask>, kLargestSum + 1>> sets(puzzle::kMostDigits + 1);
        for (unsigned mask = 1; mask < 1U << puzzle::kMostDigits; ++mask) {
            int total = 0;
            for (unsigned rest = mask; rest != 0; rest &= rest - 1) {
                total += std::countr_zero(rest) + 1;
            }
            sets[std::popcount(mask)][total].push_back(static_cast<DigitMask>(mask));
        }
        return sets;
    }();
    if (sum < 0 || sum > kLargestSum) {
        return {};
    }
    const std::vector<DigitMask>& rising = table[size][sum];
    return {rising.begin(), std::ranges::upper_bound(rising, allDigits)};
}

void append(std::span<const puzzle::Cell> cells, int side, Constraint& constraint) {
    for (const puzzle::Cell cell : cells) {
        constraint.places[constraint.size++] = static_cast<CellNumber>(cell.number(side));
    }
}

bool areAllPeers(std::span<const puzzle::Cell> cells, const puzzle::Layout& layout) {
    return std::ranges::all_of(cells, [&](puzzle::Cell a) {
        return std::ranges::all_of(cells, [&](puzzle::Cell b) { return a == b || layout.arePeers(a, b); });
    });
}

} // namespace

Constraints::Constraints(const puzzle::Layout& source)
    : layout(source), allDigits(static_cast<DigitMask>((1U << source.digitCount()) - 1)),
      ofCell(static_cast<std::size_t>(source.side()) * source.side()) {
    const int side = layout.side();
    const auto addCage = [&](std::span<const puzzle::Cell> cells, int sum) {
        all.push_back({.kind = Constraint::Kind::cage,
                       .digitSets = digitSetsFor(static_cast<int>(cells.size()), sum, allDigits)});
        append(cells, side, all.back());
    };
    all.reserve(layout.houses().size());
    for (const puzzle::House& house : layout.houses()) {
        append(house.cells, side, all.emplace_back());
    }
    for (const puzzle::Cage& cage : layout.cages()) {
        addCage(cage.cells, cage.sum);
    }
    const int mostCells = std::min(kLargestImpliedSum, kWidestSum / (layout.digitCount() - 1));
    for (const ImpliedSum& implied : findImpliedSums(layout, mostCells)) {
        if (all.size() == ConstraintSet::kCapacity) {
            break;
        }
        if (implied.subtracted.empty() && areAllPeers(implied.added, layout)) {
            addCage(implied.added, implied.total);
        } else {
            all.push_back({.kind = Constraint::Kind::sum,
                           .addedCount = static_cast<int>(implied.added.size()),
                           .total = implied.total});
            append(implied.added, side, all.back());
            append(implied.subtracted, side, all.back());
        }
    }
    for (int index = 0; const Constraint& constraint : all) {
        for (const CellNumber cell : constraint.cells()) {
            ofCell[cell].add(index);
        }
        ++index;
    }
}

} // namespace sudokucam::solve

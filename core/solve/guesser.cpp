#include "solve/guesser.h"

#include "solve/pack.h"

#include <algorithm>

namespace sudokucam::solve {
namespace {

/// The cell's candidates, with a bit for each digit index.
unsigned digitsAt(const Bitboard& candidates, int slot) {
    unsigned digits = 0;
    for (int index = 0; index < kSide; ++index) {
        digits |= static_cast<unsigned>(candidates.places(index).has(slot)) << index;
    }
    return digits;
}

/// A digit index for each cell, stored as four bit planes.
class DigitIndices {
public:
    void set(CellSet cells, int index) {
        for (std::size_t bit = 0; bit < bits_.size(); ++bit) {
            bits_[bit] |= (index >> bit & 1) != 0 ? cells : CellSet();
        }
    }

    [[nodiscard]] int at(int slot) const {
        return bits_[0].has(slot) + 2 * bits_[1].has(slot) + 4 * bits_[2].has(slot) + 8 * bits_[3].has(slot);
    }

private:
    std::array<CellSet, 4> bits_;
};

/// The bivalue cell that constrains its peers most. Peers that the guess could fill weigh most.
Placement mostConstrainingCell(const Bitboard& candidates, CellSet pairs) {
    DigitIndices lower;
    DigitIndices higher;
    CellSet seen;
#pragma GCC unroll 9
    for (int index = 0; index < kSide; ++index) {
        const CellSet places = candidates.places(index) & pairs;
        lower.set(places - seen, index);
        higher.set(places & seen, index);
        seen |= places;
    }
    int best = 0; // Packed as score, slot, digit, so that max compares scores first.
    pairs.forEachSlot([&](int slot) {
        const CellSet peers = candidates.geometry().peers[slot];
        const CellSet touched =
            peers & (candidates.places(lower.at(slot)) | candidates.places(higher.at(slot)));
        const int score = (peers & candidates.open()).size() + touched.size() + 3 * (touched & pairs).size();
        best = std::max(best, score << 16 | slot << 8 | lower.at(slot));
    });
    return {best >> 8 & 0xFF, best & 0xFF};
}

} // namespace

SUDOKUCAM_WHOLLY_FOR_EACH_PROCESSOR Placement Guesser::choose(const Bitboard& candidates) {
    const CellSet pairs = candidates.cellsWithTwoCandidates();
    if (hasRestarted_ || pairs.isEmpty()) {
        return chooseTightestConstraint(candidates);
    }
    return mostConstrainingCell(candidates, pairs);
}

void Guesser::recordFailure(const Bitboard& failed) {
    const CellSet emptied = failed.cellsWithoutCandidates();
    emptied.forEachSlot([&](int slot) { ++cellFailures_[slot]; });
    if (!emptied.isEmpty()) {
        return;
    }
    const Geometry& geometry = failed.geometry();
    for (int index = 0; index < kSide; ++index) {
        for (int house = 0; house < geometry.houseCount; ++house) {
            houseFailures_[index][house] += (failed.places(index) & geometry.houses[house]).isEmpty() ? 1 : 0;
        }
    }
}

/// Also branches on a digit's places in a house. Branching on cells alone stalls on some sparse grids, even
/// with restarts.
Placement Guesser::chooseTightestConstraint(const Bitboard& candidates) {
    constexpr int kTieBreaks = 64;
    float bestPriority = 0;
    const auto isBestSoFar = [&](int ways, int failures) {
        const int weight = hasRestarted_ ? (failures + 1) * kTieBreaks + random_.below(kTieBreaks) : 1;
        const float priority = static_cast<float>(weight) / static_cast<float>((ways - 1) * (ways - 1));
        const bool isBest = priority > bestPriority;
        bestPriority = std::max(bestPriority, priority);
        return isBest;
    };

    int bestSlot = 0;
    candidates.open().forEachSlot([&](int slot) {
        if (isBestSoFar(std::popcount(digitsAt(candidates, slot)), cellFailures_[slot])) {
            bestSlot = slot;
        }
    });

    const Geometry& geometry = candidates.geometry();
    CellSet bestPlaces;
    int bestIndex = 0;
    for (int index = 0; index < kSide; ++index) {
        for (int house = 0; house < geometry.houseCount; ++house) {
            const CellSet places = candidates.places(index) & geometry.houses[house];
            const int ways = places.size();
            if (ways > 1 && isBestSoFar(ways, houseFailures_[index][house])) {
                bestPlaces = places;
                bestIndex = index;
            }
        }
    }
    return bestPlaces.isEmpty() ? chooseDigit(candidates, bestSlot) : choosePlace(bestPlaces, bestIndex);
}

Placement Guesser::chooseDigit(const Bitboard& candidates, int slot) {
    unsigned digits = digitsAt(candidates, slot);
    for (int skipped = hasRestarted_ ? random_.below(std::popcount(digits)) : 0; skipped > 0; --skipped) {
        digits &= digits - 1;
    }
    return {slot, std::countr_zero(digits)};
}

Placement Guesser::choosePlace(CellSet places, int digitIndex) {
    int toSkip = hasRestarted_ ? random_.below(places.size()) : 0;
    Placement placement{0, digitIndex};
    places.forEachSlot([&](int slot) {
        if (toSkip-- == 0) {
            placement.slot = slot;
        }
    });
    return placement;
}

} // namespace sudokucam::solve

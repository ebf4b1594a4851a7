#include "solve/guesser.h"

#include <algorithm>

namespace sudokucam::solve {
namespace {

/// A bit for each digit index.
unsigned digitsAt(const Bitboard& candidates, int slot) {
    unsigned digits = 0;
    for (int index = 0; index < kSide; ++index) {
        digits |= static_cast<unsigned>(candidates.places(index).has(slot)) << index;
    }
    return digits;
}

int slotWithMostOpenPeers(const Bitboard& candidates, CellSet among) {
    int best = 0; // The count above the slot, so that max compares counts.
    among.forEachSlot([&](int slot) {
        best = std::max(best, (candidates.geometry().peers[slot] & candidates.open()).size() << 8 | slot);
    });
    return best & 0xFF;
}

} // namespace

Placement Guesser::choose(const Bitboard& candidates) {
    const CellSet pairs = candidates.cellsWithTwoCandidates();
    if (isRetrying_ || pairs.isEmpty()) {
        return chooseTightestConstraint(candidates);
    }
    return chooseDigit(candidates, slotWithMostOpenPeers(candidates, pairs));
}

void Guesser::blame(const Bitboard& failed) {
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

/// Houses count too: guessing in cells alone stalls on some sparse grids, and retries do not cure that.
Placement Guesser::chooseTightestConstraint(const Bitboard& candidates) {
    constexpr int kTieBreaks = 64;
    float bestUrgency = 0;
    const auto isBestSoFar = [&](int ways, int failures) {
        const int weight = isRetrying_ ? (failures + 1) * kTieBreaks + random_.below(kTieBreaks) : 1;
        const float urgency = static_cast<float>(weight) / static_cast<float>((ways - 1) * (ways - 1));
        const bool isBest = urgency > bestUrgency;
        bestUrgency = std::max(bestUrgency, urgency);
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
    for (int skipped = isRetrying_ ? random_.below(std::popcount(digits)) : 0; skipped > 0; --skipped) {
        digits &= digits - 1;
    }
    return {slot, std::countr_zero(digits)};
}

Placement Guesser::choosePlace(CellSet places, int digitIndex) {
    int toSkip = isRetrying_ ? random_.below(places.size()) : 0;
    Placement placement{0, digitIndex};
    places.forEachSlot([&](int slot) {
        if (toSkip-- == 0) {
            placement.slot = slot;
        }
    });
    return placement;
}

} // namespace sudokucam::solve

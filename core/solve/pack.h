#pragma once

#include "solve/cell_set.h"

#include <span>
#include <type_traits>

// The function clones for newer processors pass a Pack in different registers than the baseline code does, so
// everything that they call must be inlined.
#if defined(SUDOKUCAM_HAS_VARIANTS) && !defined(__NO_INLINE__) && !defined(__clang__) &&                     \
    !defined(SUDOKUCAM_PLAIN_VECTORS)
#define SUDOKUCAM_WIDE_PACKS
#define SUDOKUCAM_WHOLLY_FOR_EACH_PROCESSOR [[gnu::flatten]] SUDOKUCAM_FOR_EACH_PROCESSOR
#else
#define SUDOKUCAM_WHOLLY_FOR_EACH_PROCESSOR
#endif

namespace sudokucam::solve {

/// A Pack holds the places of as many digits as fit in one register, each laid out as a CellSet.
#ifdef SUDOKUCAM_WIDE_PACKS
using Pack = simd::Vector<std::uint32_t, 8>;

constexpr Pack forEachDigit(Lanes lanes) {
    return Pack{lanes[0], lanes[1], lanes[2], lanes[3], lanes[0], lanes[1], lanes[2], lanes[3]};
}

/// Rotates the bands, so that each lane receives the next band.
inline Pack nextBand(Pack pack) {
    return __builtin_shuffle(pack, Pack{1, 2, 0, 3, 5, 6, 4, 7});
}

inline Pack otherDigit(Pack pack) {
    return __builtin_shuffle(pack, Pack{4, 5, 6, 7, 0, 1, 2, 3});
}
#else
using Pack = Lanes;

constexpr Pack forEachDigit(Lanes lanes) {
    return lanes;
}

inline Pack nextBand(Pack pack) {
    return Pack{pack[1], pack[2], pack[0], pack[3]};
}

inline Pack otherDigit(Pack /*pack*/) {
    return Pack{};
}
#endif

inline constexpr int kDigitsInPack = std::is_same_v<Pack, Lanes> ? 1 : 2;
inline constexpr int kPackCount = (kSide + kDigitsInPack - 1) / kDigitsInPack;
using Packs = std::span<Pack, kPackCount>;

/// The lanes of the last pack that belong to a digit.
inline constexpr Pack kLastDigit{~0U, ~0U, ~0U, ~0U};

inline CellSet firstDigit(Pack pack) {
    return CellSet(Lanes{pack[0], pack[1], pack[2], pack[3]});
}

inline bool isZero(Pack pack) {
    return firstDigit(pack | otherDigit(pack)).isEmpty();
}

constexpr Pack inEachBand(std::uint32_t bits) {
    return forEachDigit(Lanes{bits, bits, bits, 0});
}

inline constexpr std::uint32_t kRowStartBits = 1U | 1U << CellSet::kRowStride | 1U << 2 * CellSet::kRowStride;
inline constexpr Pack kRowStarts = inEachBand(kRowStartBits);
inline constexpr Pack kRowGuards = inEachBand(kRowStartBits << kSide);
inline constexpr Pack kFirstRow = inEachBand(0b111'111'111);
inline constexpr Pack kBoxStarts = inEachBand(0b001'001'001);

// These spread a bit: from a band's first row down its column, from a box's first column across the box, and
// from a row's guard bit across the row.
inline Pack downBand(Pack firstRow) {
    return firstRow | firstRow << CellSet::kRowStride | firstRow << 2 * CellSet::kRowStride;
}

inline Pack acrossBox(Pack boxStarts) {
    return (boxStarts << 3) - boxStarts;
}

inline Pack acrossRow(Pack guards) {
    return guards - (guards >> kSide);
}

/// A counter for each bit position, saturating at two.
struct SaturatingCount {
    Pack once{};
    Pack twice{};

    SaturatingCount operator+(const SaturatingCount& other) const {
        return {once | other.once, twice | other.twice | (once & other.once)};
    }
    SaturatingCount operator>>(int bits) const { return {once >> bits, twice >> bits}; }

    /// overRows sums a band's three rows into its first row, and overBoxColumns a box's three columns into
    /// its first column.
    [[nodiscard]] SaturatingCount overRows() const {
        return *this + (*this >> CellSet::kRowStride) + (*this >> 2 * CellSet::kRowStride);
    }
    [[nodiscard]] SaturatingCount overBoxColumns() const { return *this + (*this >> 1) + (*this >> 2); }

    /// overBands leaves the sum in every band, and overDigits in every digit of the pack.
    [[nodiscard]] SaturatingCount overBands() const {
        const SaturatingCount next{nextBand(once), nextBand(twice)};
        return *this + next + SaturatingCount{nextBand(next.once), nextBand(next.twice)};
    }
    [[nodiscard]] SaturatingCount overDigits() const {
        return *this + SaturatingCount{otherDigit(once), otherDigit(twice)};
    }
};

} // namespace sudokucam::solve

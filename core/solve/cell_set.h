#pragma once

#include "puzzle/layout.h"
#include "simd/vector.h"

#include <bit>
#include <cstdint>

namespace sudokucam::solve {

// The bitboard supports only 9x9.
inline constexpr int kSide = puzzle::kClassicSide;
inline constexpr int kClassicHouses = 3 * kSide;
inline constexpr int kMostHouses = kClassicHouses + 2; ///< With the diagonals.

inline constexpr std::array<puzzle::Cell, puzzle::kClassicCellCount> kAllCells = [] {
    std::array<puzzle::Cell, puzzle::kClassicCellCount> cells;
    for (int number = 0; number < puzzle::kClassicCellCount; ++number) {
        cells[number] = puzzle::Cell::numbered(number, kSide);
    }
    return cells;
}();

/// Four 32-bit words in one register: SSE2 on x86-64, NEON on ARM64, plain words elsewhere.
using Lanes = simd::Vector<std::uint32_t, 4>;

/// A set of cells in 128 bits. Each band of three rows has a lane, and the fourth lane is empty:
///
///     bit   29  28 ... 20   19  18 ... 10   9  8 ... 0
///           -   third row   -   second row  -  first row      column 0 is a row's lowest bit
///
/// The spare bit above each row stops borrows, so that one subtraction works on all nine rows.
class CellSet {
public:
    static constexpr int kRowStride = 10;
    static constexpr int kLaneBits = 32;
    static constexpr int kSlotCount = 3 * kLaneBits;

    /// A cell's slot is the index of its bit in the 128.
    static constexpr int slotOf(puzzle::Cell cell) {
        return cell.row() / 3 * kLaneBits + cell.row() % 3 * kRowStride + cell.column();
    }

    constexpr CellSet() = default;
    constexpr explicit CellSet(Lanes lanes) : lanes_(lanes) {}

    template <typename Predicate>
    static constexpr CellSet where(Predicate includes) {
        std::array<std::uint32_t, 3> bands{};
        for (const puzzle::Cell cell : kAllCells) {
            if (includes(cell)) {
                bands[slotOf(cell) / kLaneBits] |= 1U << (slotOf(cell) % kLaneBits);
            }
        }
        return CellSet(Lanes{bands[0], bands[1], bands[2], 0});
    }

    [[nodiscard]] Lanes lanes() const { return lanes_; }

    [[nodiscard]] bool isEmpty() const {
        const Words both = words();
        return (both[0] | both[1]) == 0;
    }

    [[nodiscard]] bool has(int slot) const {
        return ((words()[slot / kWordBits] >> (slot % kWordBits)) & 1) != 0;
    }

    [[nodiscard]] int size() const {
        const Words both = words();
        return std::popcount(both[0]) + std::popcount(both[1]);
    }

    template <typename Visit>
    void forEachSlot(Visit visit) const {
        auto [low, high] = words();
        // One loop for both words, since each loop's end is a mispredicted branch.
        while ((low | high) != 0) {
            const std::uint64_t inHigh = low == 0 ? 1 : 0;
            visit(std::countr_zero(low | (high & -inHigh)) + static_cast<int>(inHigh) * kWordBits);
            high &= high - inHigh;
            low &= low - 1;
        }
    }

    friend CellSet operator&(CellSet a, CellSet b) { return CellSet(a.lanes_ & b.lanes_); }
    friend CellSet operator|(CellSet a, CellSet b) { return CellSet(a.lanes_ | b.lanes_); }
    friend CellSet operator-(CellSet a, CellSet b) { return CellSet(a.lanes_ & ~b.lanes_); }
    void operator|=(CellSet other) { *this = *this | other; }
    void operator-=(CellSet other) { *this = *this - other; }

private:
    static_assert(std::endian::native == std::endian::little, "slots are counted through 64-bit words");
    static constexpr int kWordBits = 64;
    using Words = std::array<std::uint64_t, 2>;

    [[nodiscard]] Words words() const { return std::bit_cast<Words>(lanes_); }

    Lanes lanes_{};
};

} // namespace sudokucam::solve

#pragma once

#include "puzzle/layout.h"

#include <bit>
#include <cstdint>

namespace sudokucam::solve {

/// A set of digits. Bit 0 is the digit 1.
using DigitMask = std::uint16_t;

/// A cell by its number in the layout's square.
using CellNumber = std::uint16_t;
inline constexpr int kMostCells = puzzle::kLargestSide * puzzle::kLargestSide;

/// A set of constraints, by their indices.
class ConstraintSet {
public:
    /// Enough for a samurai's houses and a cage on each of its cells.
    static constexpr int kCapacity = 512;

    static ConstraintSet everything() {
        ConstraintSet set;
        set.words_.fill(~std::uint64_t{0});
        return set;
    }

    void add(int index) { words_[index / kWordBits] |= std::uint64_t{1} << (index % kWordBits); }
    void remove(int index) { words_[index / kWordBits] &= ~(std::uint64_t{1} << (index % kWordBits)); }
    void operator|=(const ConstraintSet& other) {
        for (std::size_t word = 0; word < words_.size(); ++word) {
            words_[word] |= other.words_[word];
        }
    }
    void operator&=(const ConstraintSet& other) {
        for (std::size_t word = 0; word < words_.size(); ++word) {
            words_[word] &= other.words_[word];
        }
    }

    /// The lowest member that is at least `from`, or kCapacity if there is none.
    [[nodiscard]] int firstFrom(int from) const {
        std::uint64_t wanted = ~std::uint64_t{0} << (from % kWordBits);
        for (int word = from / kWordBits; word < std::ssize(words_); ++word, wanted = ~std::uint64_t{0}) {
            if ((words_[word] & wanted) != 0) {
                return word * kWordBits + std::countr_zero(words_[word] & wanted);
            }
        }
        return kCapacity;
    }

private:
    static constexpr int kWordBits = 64;
    std::array<std::uint64_t, kCapacity / kWordBits> words_{};
};

struct Constraint {
    enum class Kind {
        house, ///< Every digit once.
        cage,  ///< Different digits, which make up one of `digitSets`.
        sum    ///< The first `addedCount` digits minus the others equal `total`. Digits may repeat.
    };

    Kind kind = Kind::house;
    int size = 0;
    std::array<CellNumber, puzzle::kMostDigits> places{};
    std::span<const DigitMask> digitSets{};
    int addedCount = 0;
    int total = 0;

    [[nodiscard]] std::span<const CellNumber> cells() const { return std::span(places).first(size); }
};

/// A sum's possible values are the bits of one 64-bit word, which limits their range.
inline constexpr int kWidestSum = 63;

/// A layout compiled for the general solver: its houses and cages, and the sums that they imply.
struct Constraints {
    explicit Constraints(const puzzle::Layout& source);

    const puzzle::Layout& layout;
    DigitMask allDigits;
    std::vector<Constraint> all;       ///< The houses first, as in the layout.
    std::vector<ConstraintSet> ofCell; ///< By cell number.
};

} // namespace sudokucam::solve

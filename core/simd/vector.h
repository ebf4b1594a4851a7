#pragma once

#include <array>
#include <cstddef>

namespace sudokucam::simd {

/// The fallback for compilers without vector types: the same operations, lane by lane.
template <typename Lane, int Count>
struct PlainVector {
    std::array<Lane, Count> lanes;

    constexpr Lane& operator[](std::size_t index) { return lanes[index]; }
    constexpr Lane operator[](std::size_t index) const { return lanes[index]; }
    constexpr PlainVector operator~() const { return *this ^ static_cast<Lane>(~Lane{}); }

    static constexpr PlainVector filledWith(Lane value) {
        PlainVector all{};
        all.lanes.fill(value);
        return all;
    }

#define SUDOKUCAM_LANE_BY_LANE(OPERATOR)                                                                     \
    friend constexpr PlainVector operator OPERATOR(PlainVector a, const PlainVector& b) {                    \
        for (int index = 0; index < Count; ++index) {                                                        \
            a[index] = static_cast<Lane>(a[index] OPERATOR b[index]);                                        \
        }                                                                                                    \
        return a;                                                                                            \
    }                                                                                                        \
    friend constexpr PlainVector operator OPERATOR(const PlainVector& a, Lane b) {                           \
        return a OPERATOR filledWith(b);                                                                     \
    }                                                                                                        \
    friend constexpr PlainVector operator OPERATOR(Lane a, const PlainVector& b) {                           \
        return filledWith(a) OPERATOR b;                                                                     \
    }                                                                                                        \
    constexpr PlainVector& operator OPERATOR##=(const auto& other) {                                         \
        return *this = *this OPERATOR other;                                                                 \
    }

    SUDOKUCAM_LANE_BY_LANE(+)
    SUDOKUCAM_LANE_BY_LANE(-)
    SUDOKUCAM_LANE_BY_LANE(*)
    SUDOKUCAM_LANE_BY_LANE(&)
    SUDOKUCAM_LANE_BY_LANE(|)
    SUDOKUCAM_LANE_BY_LANE(^)
    SUDOKUCAM_LANE_BY_LANE(<<)
    SUDOKUCAM_LANE_BY_LANE(>>)
#undef SUDOKUCAM_LANE_BY_LANE
};

template <typename Lane, int Count>
struct VectorOf {
#if defined(__GNUC__) && !defined(SUDOKUCAM_PLAIN_VECTORS)
    // NOLINTNEXTLINE(modernize-use-using): GCC drops this attribute from an alias of a dependent type
    typedef Lane Type __attribute__((vector_size(Count * sizeof(Lane))));
#else
    using Type = PlainVector<Lane, Count>;
#endif
};

/// A SIMD vector of `Count` lanes. A scalar operand is broadcast to every lane.
template <typename Lane, int Count>
using Vector = typename VectorOf<Lane, Count>::Type;

} // namespace sudokucam::simd

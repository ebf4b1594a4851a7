#pragma once

#include <opencv2/core/types.hpp>

#include <array>

namespace sudokucam::digits {

/// One of the eight orientations of a square: four rotations, mirrored or not.
struct Turn {
    bool flipAcross = false;
    bool flipDown = false;
    bool transpose = false;

    /// Where element `place` of the upright square is in the square as it was seen.
    [[nodiscard]] cv::Point source(cv::Point place, int side) const {
        const int x = flipAcross ? side - 1 - place.x : place.x;
        const int y = flipDown ? side - 1 - place.y : place.y;
        return transpose ? cv::Point(y, x) : cv::Point(x, y);
    }

    /// The elements of a square, row by row, set upright.
    template <typename Square>
    [[nodiscard]] Square upright(const Square& lying, int side) const {
        Square result = lying;
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                const cv::Point from = source({x, y}, side);
                *(result.begin() + y * side + x) = *(lying.begin() + from.y * side + from.x);
            }
        }
        return result;
    }

    bool operator==(const Turn&) const = default;
};

/// The identity comes first. Element `n` sets upright a square that was mirrored if `n` is 4 or more, and
/// then rotated anticlockwise by `n` quarter turns.
inline constexpr std::array<Turn, 8> kAllTurns{{{false, false, false},
                                                {true, false, true},
                                                {true, true, false},
                                                {false, true, true},
                                                {true, false, false},
                                                {false, false, true},
                                                {false, true, false},
                                                {true, true, true}}};

} // namespace sudokucam::digits

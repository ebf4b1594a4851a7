#pragma once

#include <algorithm>
#include <array>

namespace sudokucam::mesh {

/// A symmetric positive definite matrix that is zero further than `Reach` from its diagonal.
/// Solving takes Size * Reach^2 / 2 steps, an eighth of what a dense solver takes on the mesh's equations.
template <int Size, int Reach>
class BandMatrix {
public:
    /// Adds the term weight * (sum of factor * unknown)^2 to the energy. The unknowns ascend.
    template <std::size_t Count>
    void addSquare(const std::array<int, Count>& unknowns, const std::array<double, Count>& factors,
                   double weight) {
        for (std::size_t a = 0; a < Count; ++a) {
            for (std::size_t b = a; b < Count; ++b) {
                rows_[unknowns[a]][unknowns[b] - unknowns[a]] += weight * factors[a] * factors[b];
            }
        }
    }

    /// Gaussian elimination, which uses the matrix up.
    std::array<double, Size> solveInPlace(std::array<double, Size> right) {
        for (int pivot = 0; pivot < Size; ++pivot) {
            const std::array<double, Reach + 1> row = rows_[pivot];
            for (int step = 1; step <= std::min(Reach, Size - 1 - pivot); ++step) {
                const double factor = row[step] / row[0];
                for (int column = step; column <= Reach; ++column) {
                    rows_[pivot + step][column - step] -= factor * row[column];
                }
                right[pivot + step] -= factor * right[pivot];
            }
        }
        for (int pivot = Size - 1; pivot >= 0; --pivot) {
            for (int step = 1; step <= std::min(Reach, Size - 1 - pivot); ++step) {
                right[pivot] -= rows_[pivot][step] * right[pivot + step];
            }
            right[pivot] /= rows_[pivot][0];
        }
        return right;
    }

private:
    std::array<std::array<double, Reach + 1>, Size> rows_{}; ///< From the diagonal rightward.
};

} // namespace sudokucam::mesh

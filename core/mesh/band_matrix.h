#pragma once

#include "simd/vector.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <vector>

namespace sudokucam::mesh {

/// A symmetric positive definite matrix that is zero further than `bandwidth` from its diagonal.
/// Solving takes size * bandwidth^2 / 2 steps: for a 9x9 grid, an eighth of what a dense solver takes.
class BandMatrix {
public:
    BandMatrix(int size, int bandwidth)
        : size_(size), bandwidth_(bandwidth), rows_(static_cast<std::size_t>(size) * (bandwidth + kLanes)) {}

    /// Adds the term weight * (sum of factor * unknown)^2 to the energy. `unknowns` must ascend.
    template <std::size_t Count>
    void addSquare(const std::array<int, Count>& unknowns, const std::array<double, Count>& factors,
                   double weight) {
        for (std::size_t a = 0; a < Count; ++a) {
            for (std::size_t b = a; b < Count; ++b) {
                row(unknowns[a])[unknowns[b] - unknowns[a]] += weight * factors[a] * factors[b];
            }
        }
    }

    /// Solves for the right-hand side `right` by Gaussian elimination, which overwrites the matrix.
    [[gnu::always_inline]] std::vector<double> solveInPlace(std::vector<double> right) {
        for (int pivot = 0; pivot < size_; ++pivot) {
            const double* __restrict own = row(pivot);
            const double inverse = 1 / own[0];
            for (int step = 1; step <= std::min(bandwidth_, size_ - 1 - pivot); ++step) {
                const double factor = own[step] * inverse;
                double* __restrict later = row(pivot + step);
                for (int column = step; column <= bandwidth_; column += kLanes) {
                    Lanes taken;
                    Lanes left;
                    std::memcpy(&taken, own + column, sizeof taken);
                    std::memcpy(&left, later + column - step, sizeof left);
                    left -= factor * taken;
                    std::memcpy(later + column - step, &left, sizeof left);
                }
                right[pivot + step] -= factor * right[pivot];
            }
        }
        for (int pivot = size_ - 1; pivot >= 0; --pivot) {
            double rest = right[pivot];
            for (int step = std::min(bandwidth_, size_ - 1 - pivot); step > 0; --step) {
                rest -= row(pivot)[step] * right[pivot + step];
            }
            right[pivot] = rest / row(pivot)[0];
        }
        return right;
    }

private:
    static constexpr int kLanes = 4;
    using Lanes = simd::Vector<double, kLanes>;

    /// A row is stored from the diagonal rightward, padded with zeros for whole SIMD vectors.
    double* row(int index) { return &rows_[static_cast<std::size_t>(index) * (bandwidth_ + kLanes)]; }

    int size_;
    int bandwidth_;
    std::vector<double> rows_;
};

} // namespace sudokucam::mesh

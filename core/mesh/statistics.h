#pragma once

#include <algorithm>
#include <vector>

namespace sudokucam::mesh {

/// The value that `share` of the others lie below; zero when there are none.
template <typename T>
T quantile(std::vector<T> values, double share) {
    if (values.empty()) {
        return T{};
    }
    const auto chosen =
        values.begin() + static_cast<int>(share * static_cast<double>(values.size() - 1) + 0.499);
    std::nth_element(values.begin(), chosen, values.end());
    return *chosen;
}

template <typename T>
T median(std::vector<T> values) {
    return quantile(std::move(values), 0.5);
}

} // namespace sudokucam::mesh

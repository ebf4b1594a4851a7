#include "hints/findings.h"

#include <algorithm>
#include <array>

namespace sudokucam::hints {

using puzzle::DigitSet;

void Findings::add(Step step) {
    step.technique = technique_;
    step.rating = step.rating == Rating{} ? baseRating_ : step.rating;
    if (!step.placed.isBlank()) {
        step.struck = puzzle::Candidates(grid_.layout().side());
    }
    if (!wants(step.rating) || (step.placed.isBlank() && step.struck.isBlank())) {
        return;
    }
    const auto competitor = std::ranges::find_if(steps_, [&](const Step& other) {
        return wanted_ == Wanted::easiest ||
               (other.placed == step.placed &&
                (step.placed.isBlank() ? other.struck == step.struck
                                       : other.cells.front() == step.cells.front()));
    });
    if (competitor == steps_.end()) {
        steps_.push_back(std::move(step));
    } else if (step.rating < competitor->rating) {
        *competitor = std::move(step);
    }
}

void Findings::addStriking(const CellSet& cells, DigitSet digits, Step step) {
    if (!(grid_.candidatesIn(cells) & digits).isEmpty()) {
        step.struck = grid_.candidatesAmong(cells, digits);
        add(std::move(step));
    }
}

std::vector<Step> Findings::take() {
    std::stable_sort(steps_.begin(), steps_.end(),
                     [](const Step& a, const Step& b) { return a.rating < b.rating; });
    return std::move(steps_);
}

int tenthsForLength(int nodes) {
    constexpr std::array kLongest{4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128};
    return static_cast<int>(std::ranges::lower_bound(kLongest, nodes) - kLongest.begin());
}

} // namespace sudokucam::hints

#include "model/last_solved.h"

#include <algorithm>
#include <cmath>

namespace sudokucam::model {
namespace {

constexpr float kWorthWhenCovered = 0.9F; // for each cell

float worthOf(const scan::Puzzle& found) {
    const auto covered =
        std::count_if(found.cells.begin(), found.cells.end(), [](const auto& cell) { return cell.covered; });
    return found.sharpness * std::pow(kWorthWhenCovered, static_cast<float>(covered));
}

} // namespace

bool LastSolved::offer(const Snapshot& snapshot) {
    const std::vector<scan::Puzzle>& puzzles = snapshot.scanned->result.puzzles;
    if (puzzles.empty() || !puzzles.front().solution) {
        return false;
    }
    const scan::Puzzle* best = kept_ ? &kept_->scanned->result.puzzles.front() : nullptr;
    const bool isAnother = best == nullptr || best->solution != puzzles.front().solution ||
                           kept_->scanned->frame.source != snapshot.scanned->frame.source;
    if (isAnother || worthOf(puzzles.front()) >= worthOf(*best)) {
        kept_ = snapshot;
    }
    return isAnother;
}

} // namespace sudokucam::model

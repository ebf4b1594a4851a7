#include "window/solved_flashes.h"

namespace sudokucam::window {

void SolvedFlashes::observe(const pipeline::ScannedFrame& scanned, Time now) {
    const bool isSameSource = std::exchange(source_, scanned.frame.source) == scanned.frame.source;
    const std::map<scan::PuzzleId, Time> before = std::exchange(solvedSince_, {});
    for (const scan::Puzzle& found : scanned.result.puzzles) {
        if (found.solution) {
            solvedSince_[found.id] = isSameSource && before.contains(found.id) ? before.at(found.id) : now;
        }
    }
}

std::map<scan::PuzzleId, double> SolvedFlashes::opacities(Time now) const {
    constexpr std::chrono::duration<double> kLife{0.9};
    std::map<scan::PuzzleId, double> flashes;
    for (const auto& [id, since] : solvedSince_) {
        if (const double left = 1 - (now - since) / kLife; left > 0) {
            flashes[id] = std::min(1., 2 * left);
        }
    }
    return flashes;
}

} // namespace sudokucam::window

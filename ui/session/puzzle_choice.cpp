#include "session/puzzle_choice.h"

#include <set>

namespace sudokucam::session {
namespace {

bool couldBecomeMain(const scan::Puzzle& found, const scan::Result& result) {
    return found.status != verdict::Status::complete && found.id != result.puzzles.front().id;
}

} // namespace

std::optional<scan::PuzzleId> otherPuzzleAt(const scan::Result& result, cv::Point2f pixel) {
    for (const scan::Puzzle& found : result.puzzles) {
        if (couldBecomeMain(found, result) && found.mesh.cellAt(pixel)) {
            return found.id;
        }
    }
    return std::nullopt;
}

std::optional<scan::PuzzleId> nextPuzzle(const scan::Result& result) {
    std::set<scan::PuzzleId> others;
    for (const scan::Puzzle& found : result.puzzles) {
        if (couldBecomeMain(found, result)) {
            others.insert(found.id);
        }
    }
    if (others.empty()) {
        return std::nullopt;
    }
    const auto later = others.upper_bound(result.puzzles.front().id);
    return later == others.end() ? *others.begin() : *later;
}

} // namespace sudokucam::session

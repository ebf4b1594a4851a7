#include "scan/ranking.h"

#include "scan/thresholds.h"

#include <algorithm>
#include <tuple>

namespace sudokucam::scan {

void rankPuzzles(std::vector<Puzzle>& puzzles, cv::Size picture, std::optional<PuzzleId> chosen,
                 std::optional<PuzzleId> incumbent) {
    const cv::Point2f middle = cv::Point2f(picture.width, picture.height) / 2;
    const auto rank = [&](const Puzzle& found) {
        const double offCentre = cv::norm(found.mesh.centre() - middle) / cv::norm(middle);
        const double prominence =
            found.mesh.cellSize() / (1 + offCentre) *
            (found.status == verdict::Status::solved ? kThresholds.ranking.solvedAdvantage : 1) *
            (found.id == incumbent ? kThresholds.ranking.incumbentAdvantage : 1);
        return std::tuple(found.status != verdict::Status::complete, found.id == chosen, prominence);
    };
    std::stable_sort(puzzles.begin(), puzzles.end(),
                     [&](const Puzzle& a, const Puzzle& b) { return rank(a) > rank(b); });
}

} // namespace sudokucam::scan

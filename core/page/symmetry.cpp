#include "page/symmetry.h"

#include <algorithm>

namespace sudokucam::page {
namespace {

using puzzle::Cell;

constexpr float kSymmetryNats = 4; // the most that an opposite counts for
constexpr float kSureOfSort = 2;   // nats
constexpr int kFewestMatchingPairs = 8;
constexpr int kMostOddPairs = 1;

Cell opposite(Cell cell) {
    return {puzzle::kClassicSide - 1 - cell.row(), puzzle::kClassicSide - 1 - cell.column()};
}

} // namespace

void weighSymmetry(const FrontView& view, const PageInk& marks, std::span<InkOdds> sortings) {
    puzzle::PerCell<float> printOdds;
    for (const Cell cell : printOdds.cells()) {
        printOdds[cell] = view.visibility[cell] <= Visibility::faded ? -kSymmetryNats : 0;
    }
    for (std::size_t index = 0; index < sortings.size(); ++index) {
        printOdds[marks.marks[index].cell] =
            std::clamp(sortings[index].oddsOf(InkKind::print), -kSymmetryNats, kSymmetryNats);
    }
    int matching = 0;
    int odd = 0;
    for (const Cell cell : printOdds.cells().first(printOdds.size() / 2)) {
        const auto [low, high] = std::minmax(printOdds[cell], printOdds[opposite(cell)]);
        matching += static_cast<int>(low > kSureOfSort);
        odd += static_cast<int>(low < -kSureOfSort && high > kSureOfSort);
    }
    for (std::size_t index = 0;
         matching >= kFewestMatchingPairs && odd <= kMostOddPairs && index < sortings.size(); ++index) {
        if (const Cell cell = marks.marks[index].cell; cell != opposite(cell)) {
            std::array scores = sortings[index].logs;
            scores[static_cast<std::size_t>(InkKind::print)] += printOdds[opposite(cell)];
            sortings[index] = InkOdds::fromScores(scores);
        }
    }
}

} // namespace sudokucam::page

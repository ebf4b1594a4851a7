#include "page/boxes.h"

#include "mesh/statistics.h"
#include "page/thresholds.h"
#include "puzzle/edges.h"

#include <algorithm>

namespace sudokucam::page {
namespace {

using puzzle::Cell;
using puzzle::kClassicSide;

constexpr auto kBoxes = kThresholds.boxes;

/// The measures of the edges that run one way, by the line that they are on and their place along it.
using Lines = std::array<std::array<std::optional<float>, kClassicSide>, kClassicSide>;

/// Upright, then level.
std::array<Lines, 2> linesOf(const EdgeMeasures& measures) {
    std::array<Lines, 2> lines{};
    for (std::size_t index = 0; const puzzle::Edge& edge : puzzle::edgesOfSquare(kClassicSide)) {
        const Cell cell = edge.to;
        (edge.isUpright() ? lines[0][cell.column()][cell.row()] : lines[1][cell.row()][cell.column()]) =
            measures[index++];
    }
    return lines;
}

/// The share of the boxes' edges that exceed the edges on both sides of them.
float shareShown(const EdgeMeasures& measures, float lead) {
    int seen = 0;
    int shown = 0;
    for (const Lines& lines : linesOf(measures)) {
        for (const int line : {3, 6}) {
            for (int place = 0; place < kClassicSide; ++place) {
                const auto [before, own, after] =
                    std::array{lines[line - 1][place], lines[line][place], lines[line + 1][place]};
                if (before && own && after) {
                    ++seen;
                    shown += static_cast<int>(*own > std::max(*before, *after) + lead);
                }
            }
        }
    }
    return seen == 0 ? 1 : static_cast<float>(shown) / static_cast<float>(seen);
}

/// Where a wall turns, both lines through the crossing change their weight. A crease or a smear changes one.
float turning(const EdgeMeasures& measures) {
    const std::array<Lines, 2> lines = linesOf(measures);
    const auto change = [](const auto& line, int place) {
        const auto [before, after] = std::array{line[place - 1], line[place]};
        return before && after ? std::abs(*after - *before) : 0;
    };
    std::vector<float> turns;
    for (int row = 1; row < kClassicSide; ++row) {
        for (int column = 1; column < kClassicSide; ++column) {
            turns.push_back(std::min(change(lines[0][column], row), change(lines[1][row], column)));
        }
    }
    return mesh::quantile(turns, 1 - kBoxes.turningShare);
}

/// Whether the tints fall into two clear classes.
bool hasPatches(const EdgeMeasures& tintSteps) {
    const EdgeOdds odds = oddsOfTheHigher(tintSteps);
    return 2 * std::ranges::count_if(odds, [](float each) { return std::abs(each) > kBoxes.sureTint; }) >
           std::ssize(odds);
}

/// Its pieces would have been read, and its highlights make patches.
bool isScreenshot(const EdgeMeasures& tintSteps) {
    return 2 * std::ranges::count_if(
                   tintSteps, [](std::optional<float> step) { return step && *step < kBoxes.flatTint; }) >
           std::ssize(tintSteps);
}

} // namespace

bool mayBeAJigsaw(const EdgeMeasures& lineWeights, const EdgeMeasures& tintSteps) {
    const float turn = turning(lineWeights);
    const float shown =
        std::max(shareShown(lineWeights, kBoxes.lineLead), shareShown(tintSteps, kBoxes.tintLead));
    return shown < kBoxes.shownShare + kBoxes.shownPerTurn * turn && !isScreenshot(tintSteps) &&
           (turn > kBoxes.leastTurn || hasPatches(tintSteps));
}

} // namespace sudokucam::page

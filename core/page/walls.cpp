#include "page/walls.h"

#include "digits/cell_ink.h"
#include "mesh/statistics.h"
#include "page/thresholds.h"
#include "puzzle/edges.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace sudokucam::page {
namespace {

using puzzle::Cell;

constexpr auto kWalls = kThresholds.walls;

/// The width of a black line with as much ink. Each pixel counts against the darker of the two papers, so
/// that a step between tints is no line.
float inkAlong(const FrontView& view, const puzzle::Edge& edge, int reach, cv::Range stretch) {
    constexpr int kFarthest = kWalls.reach + 1;
    const cv::Point corner = cellPixels(edge.to).tl();
    std::array<int, std::size_t{2} * kFarthest> profile{};
    for (int along = stretch.start; along < stretch.end; ++along) {
        for (int across = -kFarthest; across < kFarthest; ++across) {
            profile[across + kFarthest] +=
                view.front(corner + (edge.isUpright() ? cv::Point(across, along) : cv::Point(along, across)));
        }
    }
    const std::span<const int> levels(profile);
    const float paper =
        1.F + std::min(std::ranges::max(levels.first(kFarthest)), std::ranges::max(levels.last(kFarthest)));
    float ink = 0;
    for (int across = -reach; across < reach; ++across) {
        ink += std::max(0.F, 1 - profile[across + kFarthest] / paper);
    }
    return ink;
}

/// That of its lightest stretch, as a large digit may come close to the others.
float inkAlong(const FrontView& view, const puzzle::Edge& edge, int reach) {
    return std::min({inkAlong(view, edge, reach, {4, 12}), inkAlong(view, edge, reach, {12, 20}),
                     inkAlong(view, edge, reach, {20, 28})});
}

EdgeMeasures measureEdges(const FrontView& view, const auto& measure) {
    EdgeMeasures measures;
    for (const puzzle::Edge& edge : puzzle::edgesOfSquare(view.side())) {
        const bool isSeen =
            std::max(view.visibility[edge.from], view.visibility[edge.to]) != Visibility::hidden;
        measures.push_back(isSeen ? std::optional(measure(edge)) : std::nullopt);
    }
    return measures;
}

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

std::vector<float> seenInOrder(const EdgeMeasures& measures) {
    std::vector<float> sorted;
    for (const std::optional<float>& measure : measures) {
        if (measure) {
            sorted.push_back(*measure);
        }
    }
    std::ranges::sort(sorted);
    return sorted;
}

/// Whether a quarter of the steps are the same, which a camera's noise prevents. A screenshot's pieces would
/// have been read, and its highlights make patches.
bool isScreenshot(const EdgeMeasures& tintSteps) {
    const std::vector<float> steps = seenInOrder(tintSteps);
    for (std::size_t last = steps.size() / 4; last < steps.size(); ++last) {
        if (steps[last] - steps[last - steps.size() / 4] < kBoxes.flatTint) {
            return true;
        }
    }
    return false;
}

/// How far nearly all the steps go in their mean's direction. Uneven light cancels, as they face every way.
float commonStep(std::span<const cv::Vec3f> steps) {
    const cv::Vec3f direction = cv::normalize(std::accumulate(steps.begin(), steps.end(), cv::Vec3f()));
    std::vector<float> lengths(steps.size());
    std::ranges::transform(steps, lengths.begin(),
                           [&](const cv::Vec3f& step) { return step.dot(direction); });
    return mesh::quantile(lengths, 1 - kWalls.windowShare);
}

} // namespace

EdgeOdds oddsOfTheHigher(const EdgeMeasures& measures) {
    const std::vector<float> sorted = seenInOrder(measures);
    const auto count = static_cast<double>(sorted.size());
    const double total = std::accumulate(sorted.begin(), sorted.end(), 0.0);
    const double squares = std::inner_product(sorted.begin(), sorted.end(), sorted.begin(), 0.0);
    double leastScatter = std::numeric_limits<double>::max();
    double middle = 0;
    double slope = 0;
    double below = 0;
    for (int lower = 1; lower <= (1 - kWalls.fewestWalls) * count; ++lower) {
        below += sorted[lower - 1];
        const double low = below / lower;
        const double high = (total - below) / (count - lower);
        const double scatter = (squares - low * below - high * (total - below)) / count;
        if (lower >= (1 - kWalls.mostWalls) * count && scatter < leastScatter) {
            leastScatter = scatter;
            middle = (low + high) / 2;
            slope = (high - low) / (std::max(scatter, std::pow((high - low) / kWalls.widestGap, 2)) + 1e-3);
        }
    }
    EdgeOdds odds(measures.size());
    std::ranges::transform(measures, odds.begin(), [&](std::optional<float> value) {
        return value
                   ? std::clamp(static_cast<float>(slope * (*value - middle)), -kWalls.surest, kWalls.surest)
                   : 0;
    });
    return odds;
}

EdgeMeasures weighLines(const FrontView& view, int reach) {
    return measureEdges(view, [&](const puzzle::Edge& edge) {
        return std::log(inkAlong(view, edge, reach) + kWalls.faintestLine);
    });
}

EdgeMeasures measureTints(const FrontView& view) {
    // Any two colours are as good a wall as any others, so the measure levels off.
    return measureEdges(view, [&](const puzzle::Edge& edge) {
        const float distance = colourDistance(view.tint[edge.from], view.tint[edge.to]);
        return 4 * distance / (distance + 2 * kWalls.faintestTint);
    });
}

bool hasShadedWindows(const FrontView& view) {
    if (view.side() != puzzle::kClassicSide) {
        return false;
    }
    const auto isInWindow = [](Cell cell) { return cell.row() % 4 != 0 && cell.column() % 4 != 0; };
    std::vector<float> round;
    std::vector<float> elsewhere;
    std::vector<cv::Vec3f> stepsIn;
    for (const puzzle::Edge& edge : puzzle::edgesOfSquare(view.side())) {
        const cv::Vec3f step = view.tint[edge.to] - view.tint[edge.from];
        const float distance = colourDistance(view.tint[edge.from], view.tint[edge.to]);
        if (isInWindow(edge.from) == isInWindow(edge.to)) {
            elsewhere.push_back(distance);
        } else {
            round.push_back(distance);
            stepsIn.push_back(cv::normalize(step) * (isInWindow(edge.to) ? distance : -distance));
        }
    }
    // Windows of one colour may be very faint. Those of several must stand out.
    return commonStep(stepsIn) > kWalls.faintestWindows ||
           mesh::quantile(round, 1 - kWalls.windowShare) >
               kWalls.faintestTint + mesh::quantile(elsewhere, 0.6);
}

bool mayBeAJigsaw(const EdgeMeasures& lineWeights, const EdgeMeasures& tintSteps) {
    const float turn = turning(lineWeights);
    const float shown =
        std::max(shareShown(lineWeights, kBoxes.lineLead), shareShown(tintSteps, kBoxes.tintLead));
    return shown < kBoxes.shownShare + kBoxes.shownPerTurn * turn && !isScreenshot(tintSteps) &&
           (turn > kBoxes.leastTurn || hasPatches(tintSteps));
}

} // namespace sudokucam::page

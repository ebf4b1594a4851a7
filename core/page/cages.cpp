#include "page/cages.h"

#include "digits/cell_ink.h"
#include "mesh/statistics.h"
#include "page/thresholds.h"
#include "puzzle/edges.h"
#include <algorithm>
#include <cmath>
#include <numeric>
#include <opencv2/imgproc.hpp>

namespace sudokucam::page {

namespace {

using digits::kCellPixels;
using puzzle::Cell;

constexpr auto kCages = kThresholds.cages;

bool isSum(const std::optional<digits::SumCosts>& costs) {
    return costs && costs->front() > kCages.sureSum;
}

/// Top left, top right, bottom left and bottom right: how much darker each is than the palest.
std::array<float, 4> cornerInk(const FrontView& view, Cell cell) {
    constexpr int kInset = 3;
    constexpr int kSpan = 8;
    constexpr int kFar = kCellPixels - kInset - kSpan;
    std::array<float, 4> levels{};
    for (int corner = 0; corner < 4; ++corner) {
        const cv::Point start =
            cellPixels(cell).tl() + cv::Point(corner % 2 == 0 ? kInset : kFar, corner < 2 ? kInset : kFar);
        for (int y = 0; y < kSpan; ++y) {
            const uchar* row = &view.front(start.y + y, start.x);
            levels[corner] += std::accumulate(row, row + kSpan, 0);
        }
    }
    const float palest = std::ranges::max(levels) + 1;
    std::ranges::transform(levels, levels.begin(), [palest](float level) { return 1 - level / palest; });
    return levels;
}

using CornerInks = puzzle::PerCell<std::array<float, 4>>;

/// The corner that plainly has more ink than the others, in more cells than a row has.
std::optional<int> darkestCorner(const CornerInks& inks) {
    std::array<float, 4> levels{};
    for (int corner = 0; corner < 4; ++corner) {
        std::vector<float> all;
        std::ranges::transform(inks, std::back_inserter(all),
                               [corner](const auto& ink) { return ink[corner]; });
        levels[corner] = mesh::quantile(all, 1 - 1. / inks.side());
    }
    const auto corner = static_cast<int>(std::ranges::max_element(levels) - levels.begin());
    const float darkest = std::exchange(levels[corner], 0);
    return darkest < std::max(kCages.faintestSum, kCages.cornerLead * std::ranges::max(levels))
               ? std::nullopt
               : std::optional(corner);
}

/// Too few for a puzzle that has nothing else.
bool hasFewDigits(const FrontView& view) {
    constexpr int kInset = 10;
    const auto count = std::ranges::count_if(view.paper.cells(), [&](Cell cell) {
        const cv::Rect middle = cv::Rect(kInset, kInset, kCellPixels - 2 * kInset, kCellPixels - 2 * kInset) +
                                cellPixels(cell).tl();
        double darkest = 0;
        double lightest = 0;
        cv::minMaxIdx(view.front(middle), &darkest, &lightest);
        return darkest < (1 - kCages.faintestDigit) * lightest;
    });
    return static_cast<double>(count) < kCages.fewDigits * static_cast<double>(view.paper.size());
}

/// The corner that holds the sums leaves two ways for the page to lie, and the network tells which. Sums that
/// hide in the lines darken no corner, so a page with few digits is tried in all eight.
std::optional<digits::Turn> findTurnOfSums(const FrontView& view, const mesh::Pyramid& pyramid,
                                           const mesh::Mesh& mesh) {
    CornerInks inks(view.side());
    for (const Cell cell : inks.cells()) {
        inks[cell] = view.visibility[cell] == Visibility::hidden ? inks[cell] : cornerInk(view, cell);
    }
    const std::optional<int> darkest = darkestCorner(inks);
    const bool isAnyCorner = !darkest && hasFewDigits(view);
    std::optional<digits::Turn> best;
    float mostOdds = kCages.sureSum * kCages.probes / 2;
    for (const digits::Turn turn : digits::kAllTurns) {
        const cv::Point source = turn.source({0, 0}, 2);
        const int corner = source.x + 2 * source.y;
        if (!isAnyCorner && corner != darkest) {
            continue;
        }
        const auto upInks = turn.upright(inks, view.side());
        std::vector<Cell> cells(inks.cells().begin(), inks.cells().end());
        // The first cell begins a cage, whatever its ink.
        std::sort(cells.begin() + 1, cells.end(),
                  [&](Cell a, Cell b) { return upInks[a][corner] > upInks[b][corner]; });
        const mesh::Mesh upMesh = upright(mesh, turn);
        float odds = 0;
        for (std::size_t probe = 0;
             probe < kCages.probes && (probe < kCages.firstProbes || odds > kCages.hopeless); ++probe) {
            odds += digits::readSum(
                        digits::closeUpOfSum(pyramid, upMesh, {cells[probe].column(), cells[probe].row()}))
                        .front();
        }
        best = odds > mostOdds ? turn : best;
        mostOdds = std::max(mostOdds, odds);
    }
    return best;
}

EdgeOdds readOutlines(const FrontView& view, const mesh::Pyramid& pyramid, const mesh::Mesh& mesh) {
    EdgeOdds odds;
    for (const puzzle::Edge& edge : puzzle::edgesOfSquare(view.side())) {
        const bool isHidden =
            std::max(view.visibility[edge.from], view.visibility[edge.to]) == Visibility::hidden;
        odds.push_back(isHidden ? 0
                                : digits::readBorder(digits::closeUpOfBorder(
                                      pyramid, mesh, {edge.from.column(), edge.from.row()},
                                      edge.isUpright() ? mesh::Axis::x : mesh::Axis::y)));
    }
    return odds;
}

} // namespace

void CageOdds::blendIn(const CageOdds& other, float share) {
    const auto blend = [share](float own, float others) { return std::lerp(own, others, share); };
    std::ranges::transform(borders, other.borders, borders.begin(), blend);
    for (const Cell cell : sums.cells()) {
        std::optional<digits::SumCosts>& own = sums[cell];
        if (const std::optional<digits::SumCosts>& others = other.sums[cell]; own && others) {
            std::ranges::transform(*own, *others, own->begin(), blend);
            std::ranges::transform(*own, own->begin(),
                                   [least = std::ranges::min(*own)](float cost) { return cost - least; });
        } else if (others) {
            own = others;
        }
    }
}

bool showsSums(const FrontView& view, const mesh::Pyramid& pyramid, const mesh::Mesh& mesh) {
    return findTurnOfSums(view, pyramid, mesh).has_value();
}

std::optional<FoundCages> findCages(const FrontView& view, const mesh::Pyramid& pyramid,
                                    const mesh::Mesh& mesh) {
    const std::optional<digits::Turn> turn =
        view.side() > puzzle::kClassicSide ? std::nullopt : findTurnOfSums(view, pyramid, mesh);
    if (!turn) {
        return std::nullopt;
    }
    const FrontView upView = upright(view, *turn);
    const mesh::Mesh upMesh = upright(mesh, *turn);
    EdgeOdds borders = readOutlines(upView, pyramid, upMesh);
    if (static_cast<double>(std::ranges::count_if(borders, [](float odds) { return odds > 0; })) <
        kCages.outlinedShare * static_cast<double>(borders.size())) {
        borders = oddsOfTheHigher(measureTints(upView));
    }
    std::vector<std::vector<Cell>> groups = likeliestGroups(borders, view.side());
    std::erase_if(groups, [](const std::vector<Cell>& group) { return group.size() == 1; });
    if (std::ssize(groups) < view.side()) {
        return std::nullopt;
    }
    FoundCages found{*turn, readSums(upView, pyramid, upMesh, view.paper.cells())};
    found.odds.borders = borders;
    // Pencil marks look like sums too, but do not come one to a cage.
    const auto cages = std::ranges::count_if(groups, [&](const std::vector<Cell>& group) {
        return std::ranges::count_if(group, [&](Cell cell) { return isSum(found.odds.sums[cell]); }) == 1;
    });
    return 3 * cages >= 2 * std::ssize(groups) ? std::optional(found) : std::nullopt;
}

CageOdds readSums(const FrontView& view, const mesh::Pyramid& pyramid, const mesh::Mesh& mesh,
                  std::span<const Cell> cells) {
    CageOdds odds{{}, decltype(CageOdds::sums)(view.side())};
    for (const Cell cell : cells) {
        if (view.visibility[cell] != Visibility::hidden) {
            odds.sums[cell] =
                digits::readSum(digits::closeUpOfSum(pyramid, mesh, {cell.column(), cell.row()}));
        }
    }
    return odds;
}

std::vector<std::vector<Cell>> likeliestGroups(const EdgeOdds& odds, int side) {
    puzzle::CellGroups groups(side);
    for (std::size_t index = 0; const puzzle::Edge& edge : puzzle::edgesOfSquare(side)) {
        if (odds[index++] < 0) {
            groups.join(edge);
        }
    }
    return groups.all();
}

puzzle::PerCell<bool> eraseCageMarks(FrontView& view) {
    const cv::Rect inner(kCages.rim, kCages.rim, kCellPixels - 2 * kCages.rim, kCellPixels - 2 * kCages.rim);
    const cv::Rect core = cv::Rect(10, 16, 12, 6) - inner.tl(); // which every digit reaches, and no sum
    view.front = view.front.clone();
    puzzle::PerCell<bool> isInked(view.side());
    for (const Cell cell : view.paper.cells()) {
        cv::Mat1b whole = view.front(cellPixels(cell));
        const cv::Mat1b pixels = whole(inner).clone();
        const double paper = mesh::quantile(std::vector<uchar>(pixels.begin(), pixels.end()), 0.7);
        double darkest = 0;
        cv::Point seed;
        cv::minMaxLoc(pixels(core), &darkest, nullptr, &seed);
        whole = cv::saturate_cast<uchar>(paper);
        isInked[cell] = darkest < (1 - kCages.faintestDigit) * paper;
        if (!isInked[cell]) {
            continue;
        }
        cv::Mat1b digit = cv::Mat1b::zeros(inner.size() + cv::Size(2, 2));
        constexpr int kFlags = 8 | cv::FLOODFILL_FIXED_RANGE | cv::FLOODFILL_MASK_ONLY;
        cv::floodFill(pixels, digit, seed + core.tl(), 0, nullptr, 255, 0.6 * (paper - darkest), kFlags);
        cv::Mat1b kept;
        cv::dilate(digit(cv::Rect({1, 1}, inner.size())).clone(), kept, cv::Mat());
        // Only a sum's corner is in doubt.
        kept(cv::Rect(0, core.y, inner.width, inner.height - core.y)) = 1;
        pixels.copyTo(whole(inner), kept);
    }
    return isInked;
}

} // namespace sudokucam::page

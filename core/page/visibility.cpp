#include "page/visibility.h"

#include "mesh/rectify.h"
#include "page/thresholds.h"

#include <opencv2/core.hpp>

#include <algorithm>

namespace sudokucam::page {
namespace {

using mesh::Axis;
using puzzle::Cell;

bool isCutOff(const mesh::Mesh& mesh, Cell cell, float reach, cv::Size picture) {
    for (const float down : {0.5F - reach, 0.5F + reach}) {
        for (const float across : {0.5F - reach, 0.5F + reach}) {
            if (!mesh::isInView(mesh.toPicture({cell.column() + across, cell.row() + down}), picture, 0.5F)) {
                return true;
            }
        }
    }
    return false;
}

puzzle::PerCell<int> countLostEdges(const mesh::Ruling& ruling) {
    const float leastThick = kThresholds.visibility.lostEdge * ruling.typicalStrength(true);
    const float leastThin = ruling.thinShare() > kThresholds.visibility.reliableShare
                                ? kThresholds.visibility.lostEdge * ruling.typicalStrength(false)
                                : 0;
    const auto isLost = [&](Axis axis, int line, int band) {
        const mesh::Edge& edge = ruling.edge(axis, line, band);
        return static_cast<int>(
            edge.inView && edge.step < kThresholds.visibility.tintStep &&
            std::max(edge.strength, kThresholds.visibility.endsShare * edge.strengthAtEnds) <
                (ruling.isThick(line) ? leastThick : leastThin));
    };
    puzzle::PerCell<int> lost(ruling.cells());
    for (const Cell cell : lost.cells()) {
        for (const int side : {0, 1}) {
            lost[cell] += isLost(Axis::x, cell.column() + side, cell.row()) +
                          isLost(Axis::y, cell.row() + side, cell.column());
        }
    }
    return lost;
}

} // namespace

puzzle::PerCell<Visibility> judgeVisibility(const mesh::LocatedGrid& located, const CellColours& papers,
                                            cv::Size picture) {
    constexpr auto kLimits = kThresholds.visibility;
    const puzzle::PerCell<int> lost = countLostEdges(located.ruling);
    const cv::Vec3b paper = usualColour(papers);
    puzzle::PerCell<Visibility> visibility(lost.side());
    const auto worsen = [&](Cell cell, Visibility level) {
        if (!mesh::isGap(cell.row(), cell.column(), lost.side())) {
            visibility[cell] = std::max(visibility[cell], level);
        }
    };
    for (const Cell cell : lost.cells()) {
        if (isCutOff(located.mesh, cell, kLimits.digitReach, picture)) {
            worsen(cell, isCutOff(located.mesh, cell, 0, picture) ? Visibility::outside : Visibility::faded);
        }
        const cv::Vec3b& cover = papers[cell];
        const bool isForeign =
            cv::norm(cv::Vec3i(cover) - cv::Vec3i(paper)) > kLimits.foreignColour * cv::norm(paper);
        // Thin lines also fade in tints and on rescaled screenshots, so two lost edges alone prove nothing.
        if (lost[cell] < (isForeign ? 2 : 3) || mesh::isGap(cell.row(), cell.column(), lost.side())) {
            worsen(cell, lost[cell] > 0 ? Visibility::faded : Visibility::clear);
            continue;
        }
        // Glare is lighter than the paper.
        worsen(cell, isForeign && cover[1] < paper[1] ? Visibility::hidden : Visibility::veiled);
        const int last = lost.side() - 1;
        for (int row = std::max(cell.row() - 1, 0); row <= std::min(cell.row() + 1, last); ++row) {
            for (int column = std::max(cell.column() - 1, 0); column <= std::min(cell.column() + 1, last);
                 ++column) {
                worsen(Cell(row, column), Visibility::faded);
            }
        }
    }
    return visibility;
}

} // namespace sudokucam::page

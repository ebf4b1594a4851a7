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

bool isRedder(const cv::Vec3b& colour, const cv::Vec3b& paper) {
    return redness(colour) > redness(paper) + kThresholds.visibility.skinRedness;
}

/// In white light all skin is from red to orange, whatever the paper.
bool mayBeSkin(const cv::Vec3b& colour, const cv::Vec3b& paper) {
    return isRedder(colour, paper) ||
           (redness(colour) > kThresholds.visibility.skinRedness && colour[1] >= colour[0] - 2 &&
            colourDistance(colour, paper) > kThresholds.visibility.paleCover);
}

/// A highlight ends at its cell's lines, and a fingertip does not.
bool spillsOverItsLines(Cell cell, const mesh::Mesh& mesh, const CellColours& colours,
                        const cv::Mat3b& picture) {
    const cv::Vec3b cover = colours.paper(cell);
    const cv::Point2f middle(cell.column() + 0.5F, cell.row() + 0.5F);
    int spills = 0;
    int others = 0;
    forEachNeighbour(cell, mesh.cells(), [&](Cell neighbour) {
        const cv::Point2f way(neighbour.column() - cell.column(), neighbour.row() - cell.row());
        // The cover may take up most of the neighbour too, so its far side is asked as well.
        const cv::Point farSide = mesh.toPicture(middle + way * 1.4F);
        const float change =
            std::max(colourDistance(cover, colours.paper(neighbour)),
                     mesh::isInView(farSide, picture.size()) ? colourDistance(cover, picture(farSide)) : 0);
        const auto isCoveredAt = [&](float reach) {
            const cv::Point pixel = mesh.toPicture(middle + way * reach);
            return mesh::isInView(pixel, picture.size()) &&
                   colourDistance(cover, picture(pixel)) < change / 4;
        };
        if (way.dot(way) == 1) {
            ++(change > kThresholds.visibility.foreignColour && isCoveredAt(0.5F) && isCoveredAt(0.57F)
                   ? spills
                   : others);
        }
    });
    return spills >= 2 && spills >= others;
}

/// A finger comes in over the grid's frame, so its colour runs unbroken from there into the cell.
bool isCoveredFromOutside(Cell cell, const mesh::Mesh& mesh, const CellColours& colours,
                          const cv::Vec3b& paper, const cv::Mat3b& picture) {
    constexpr std::array kPlaces{-0.3F, -0.15F, 0.F, 0.15F, 0.3F};    // cells from an edge's middle
    constexpr std::array kDepths{-0.04F, 0.04F, 0.12F, 0.24F, 0.36F}; // cells within the frame
    const auto colourAt = [&](cv::Point2f place) {
        const cv::Point pixel = mesh.toPicture(place);
        return mesh::isInView(pixel, picture.size()) ? picture(pixel) : paper;
    };
    const auto isCoverAt = [&](cv::Point2f onFrame, cv::Point2f inwards) {
        const cv::Vec3b cover = colourAt(onFrame);
        if (!mayBeSkin(cover, paper)) {
            return false;
        }
        const auto isAlike = [&](const cv::Vec3b& colour) {
            return colourDistance(cover, colour) < kThresholds.visibility.otherGround;
        };
        bool isGround = false;
        forEachNeighbour(cell, mesh.cells(),
                         [&](Cell other) { isGround |= other != cell && isAlike(colours.paper(other)); });
        return !isGround && std::ranges::all_of(kDepths, [&](float depth) {
            return isAlike(colourAt(onFrame + inwards * depth));
        });
    };
    const cv::Point place(cell.column(), cell.row());
    const auto isCrossed = [&](cv::Point out) {
        const cv::Point2f middle = cv::Point2f(2 * place + cv::Point(1, 1) + out) / 2;
        const auto isCover = [&](float along) {
            return isCoverAt(middle + cv::Point2f(out.y, out.x) * along, -out);
        };
        return !cv::Rect(0, 0, mesh.cells(), mesh.cells()).contains(place + out) &&
               std::ranges::count_if(kPlaces, isCover) >= 2;
    };
    return isCrossed({-1, 0}) || isCrossed({1, 0}) || isCrossed({0, -1}) || isCrossed({0, 1});
}

/// A highlight is a rectangle. A small fingertip is round, and leaves a corner of its bounds free.
bool hasRoundCover(Cell cell, const mesh::Mesh& mesh, const CellColours& colours, const TintOf& tintOfCell,
                   const cv::Mat3b& picture) {
    constexpr auto kCovers = kThresholds.visibility;
    const cv::Vec3b cover = colours.middle(cell);
    if (colours.shareNear(cell, cover, kCovers.otherGround * cv::norm(cover)) < kCovers.fingertipShare) {
        return false;
    }
    std::vector<cv::Vec3f> grounds;
    forEachNeighbour(cell, mesh.cells(), [&](Cell neighbour) {
        if ((neighbour.row() == cell.row()) != (neighbour.column() == cell.column())) {
            grounds.push_back(tintOfCell(neighbour));
        }
    });
    const auto areAlike = [](const cv::Vec3f& a, const cv::Vec3f& b) {
        return colourDistance(a, b) < kThresholds.visibility.otherGround;
    };
    const auto isGround = [&](const cv::Vec3f& colour) {
        return std::ranges::any_of(grounds,
                                   [&](const cv::Vec3f& ground) { return areAlike(colour, ground); });
    };
    const auto sampleAt = [&](float across, float down) {
        const cv::Point pixel = mesh.toPicture({cell.column() + across, cell.row() + down});
        return mesh::isInView(pixel, picture.size()) ? picture(pixel) : cover;
    };
    // Where the cover ends on the way from the middle to a line, or just short of that line.
    const auto reachTowards = [&](cv::Point2f way) {
        constexpr int kSteps = 5;
        const float stride = (0.5F - kCovers.cornerInset) / kSteps;
        int steps = 0;
        for (; steps < kSteps; ++steps) {
            const cv::Point2f next = way * (stride * (steps + 1));
            if (!areAlike(cover, sampleAt(0.5F + next.x, 0.5F + next.y))) {
                break;
            }
        }
        return 0.5F + (way.x + way.y) * stride * steps;
    };
    bool leavesACorner = false;
    for (const float down : {reachTowards({0, -1}), reachTowards({0, 1})}) {
        for (const float across : {reachTowards({-1, 0}), reachTowards({1, 0})}) {
            const cv::Vec3b corner = sampleAt(across, down);
            leavesACorner |= isGround(corner) && mayBeSkin(cover, corner);
        }
    }
    return leavesACorner && !isGround(cover);
}

} // namespace

puzzle::PerCell<Visibility> judgeVisibility(const mesh::LocatedGrid& located, const CellColours& colours,
                                            const TintOf& tintOfCell, const cv::Mat3b& picture) {
    const puzzle::PerCell<int> lost = countLostEdges(located.ruling);
    const cv::Vec3b paper = colours.usualPaper();
    puzzle::PerCell<Visibility> visibility(lost.side());
    const auto worsen = [&](Cell cell, Visibility level) {
        visibility[cell] = std::max(visibility[cell], level);
    };
    for (const Cell cell : lost.cells()) {
        if (mesh::isGap(cell.row(), cell.column(), lost.side())) {
            continue;
        }
        if (isCutOff(located.mesh, cell, kThresholds.visibility.tallDigitReach, picture.size())) {
            worsen(cell, isCutOff(located.mesh, cell, kThresholds.visibility.digitReach, picture.size())
                             ? Visibility::hidden
                             : Visibility::faded);
        }
        // Thin lines also fade inside tints and on rescaled screenshots, so two are not proof by themselves.
        const cv::Vec3b cover = colours.paper(cell);
        const bool isSkin = isRedder(cover, paper);
        // A fingertip may lie between the lines without hiding any of them whole.
        if (isSkin && lost[cell] > 0) {
            forEachNeighbour(cell, lost.side(),
                             [&](Cell neighbour) { worsen(neighbour, Visibility::faded); });
        }
        if (isCoveredFromOutside(cell, located.mesh, colours, paper, picture) ||
            (mayBeSkin(cover, paper) && spillsOverItsLines(cell, located.mesh, colours, picture)) ||
            (mayBeSkin(colours.middle(cell), paper) &&
             hasRoundCover(cell, located.mesh, colours, tintOfCell, picture))) {
            worsen(cell, Visibility::veiled);
        }
        const bool isGlare = !isSkin && cover[1] > kThresholds.visibility.glareGain * paper[1];
        if (lost[cell] < (isSkin || isGlare ? 2 : 3)) {
            worsen(cell, lost[cell] > 0 ? Visibility::faded : Visibility::clear);
            continue;
        }
        worsen(cell, Visibility::veiled);
        const double foreignness = cv::norm(cv::Vec3i(cover) - cv::Vec3i(paper));
        const double least = isSkin || lost[cell] == 4 ? kThresholds.visibility.paleCover
                                                       : kThresholds.visibility.foreignColour;
        const bool isForeign = !isGlare && foreignness > least * cv::norm(paper);
        const double reach = kThresholds.visibility.coverReach * foreignness;
        // The cover may reach into a neighbour without hiding any of its lines whole. It comes in from
        // the side, which tells dark skin from a digit.
        forEachNeighbour(cell, lost.side(), [&](Cell neighbour) {
            const bool isCovered =
                isForeign &&
                colours.shareNear(neighbour, cover, reach) > kThresholds.visibility.coveredShare &&
                colours.shareNear(neighbour, cover, reach,
                                  {cell.column() - neighbour.column(), cell.row() - neighbour.row()}) > 0;
            worsen(neighbour, isCovered ? Visibility::hidden : Visibility::faded);
        });
    }
    return visibility;
}

} // namespace sudokucam::page

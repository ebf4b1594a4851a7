#include "page/visibility.h"

#include "mesh/rectify.h"

#include <opencv2/core.hpp>

#include <algorithm>

namespace sudokucam::page {
namespace {

using mesh::Axis;
using puzzle::Cell;

constexpr float kLostEdge = 0.22F;     // of the usual strength of such an edge
constexpr float kEndsShare = 0.35F;    // so that an edge with one end showing still counts as lost
constexpr float kReliableShare = 0.7F; // of a kind of edge present, before a missing one means anything
constexpr float kDigitReach = 0.27F;   // cells from a cell's centre that must be in the picture
constexpr float kTallDigitReach = 0.38F;
constexpr double kForeignColour = 0.2; // distance from the paper's colour, as a share of its brightness
constexpr double kPaleCover = 0.06;    // the same where there is more to go by: skin, or no line at all
constexpr float kCoveredShare = 0.15F;
constexpr float kLikePaper = 0.5F;

constexpr float kTintStep = 0.1F;
constexpr float kGlareGain = 1.08F;   // times the paper's brightness
constexpr float kSkinRedness = 0.06F; // above the paper's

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
    const float leastThick = kLostEdge * ruling.typicalStrength(true);
    const float leastThin =
        ruling.thinShare() > kReliableShare ? kLostEdge * ruling.typicalStrength(false) : 0;
    const auto isLost = [&](Axis axis, int line, int band) {
        const mesh::Edge& edge = ruling.edge(axis, line, band);
        return static_cast<int>(edge.inView && edge.step < kTintStep &&
                                std::max(edge.strength, kEndsShare * edge.strengthAtEnds) <
                                    (mesh::isThickLine(line) ? leastThick : leastThin));
    };
    puzzle::PerCell<int> lost;
    for (const Cell cell : lost.cells()) {
        for (const int side : {0, 1}) {
            lost[cell] += isLost(Axis::x, cell.column() + side, cell.row()) +
                          isLost(Axis::y, cell.row() + side, cell.column());
        }
    }
    return lost;
}

float redness(const cv::Vec3b& colour) {
    return static_cast<float>(colour[2] - colour[1]) / (colour[2] + colour[1] + 1);
}

template <typename Visit>
void forEachNeighbour(Cell cell, Visit visit) {
    for (int row = std::max(cell.row() - 1, 0); row <= std::min(cell.row() + 1, puzzle::kClassicSide - 1);
         ++row) {
        for (int column = std::max(cell.column() - 1, 0);
             column <= std::min(cell.column() + 1, puzzle::kClassicSide - 1); ++column) {
            visit(Cell(row, column));
        }
    }
}

} // namespace

puzzle::PerCell<Visibility> judgeVisibility(const mesh::LocatedGrid& located, const CellColours& colours,
                                            cv::Size picture) {
    const puzzle::PerCell<int> lost = countLostEdges(located.ruling);
    const cv::Vec3b paper = colours.usualPaper();
    puzzle::PerCell<Visibility> visibility;
    const auto worsen = [&](Cell cell, Visibility level) {
        visibility[cell] = std::max(visibility[cell], level);
    };
    for (const Cell cell : lost.cells()) {
        if (isCutOff(located.mesh, cell, kTallDigitReach, picture)) {
            worsen(cell, isCutOff(located.mesh, cell, kDigitReach, picture) ? Visibility::hidden
                                                                            : Visibility::faded);
        }
        // Thin lines also fade inside tints and on rescaled screenshots, so two are not proof by themselves.
        const cv::Vec3b cover = colours.paper(cell);
        const bool isSkin = redness(cover) > redness(paper) + kSkinRedness;
        // A fingertip may lie between the lines without hiding any of them whole.
        if (isSkin && lost[cell] > 0) {
            forEachNeighbour(cell, [&](Cell neighbour) { worsen(neighbour, Visibility::faded); });
        }
        const bool isGlare = !isSkin && cover[1] > kGlareGain * paper[1];
        if (lost[cell] < (isSkin || isGlare ? 2 : 3)) {
            worsen(cell, lost[cell] > 0 ? Visibility::faded : Visibility::clear);
            continue;
        }
        worsen(cell, Visibility::veiled);
        const double foreignness = cv::norm(cv::Vec3i(cover) - cv::Vec3i(paper));
        const double least = isSkin || lost[cell] == 4 ? kPaleCover : kForeignColour;
        const bool isForeign = !isGlare && foreignness > least * cv::norm(paper);
        const double reach = kLikePaper * foreignness;
        // The cover may reach into a neighbour without hiding any of its lines whole. It comes in from
        // the side, which tells dark skin from a digit.
        forEachNeighbour(cell, [&](Cell neighbour) {
            const bool isCovered =
                isForeign && colours.shareNear(neighbour, cover, reach) > kCoveredShare &&
                colours.shareNear(neighbour, cover, reach,
                                  {cell.column() - neighbour.column(), cell.row() - neighbour.row()}) > 0;
            worsen(neighbour, isCovered ? Visibility::hidden : Visibility::faded);
        });
    }
    return visibility;
}

} // namespace sudokucam::page

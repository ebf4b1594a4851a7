#include "page/front_view.h"

#include "digits/cell_ink.h"
#include "mesh/rectify.h"
#include "page/light_digits.h"
#include "page/thresholds.h"
#include "page/visibility.h"

#include <opencv2/core.hpp>

#include <algorithm>

namespace sudokucam::page {
namespace {

using digits::kCellPixels;
using puzzle::Cell;

/// Samples the picture where each row through the middle of the cell is darkest.
cv::Vec3f inkOf(Cell cell, const FrontView& view, const cv::Mat3b& picture, const mesh::Mesh& mesh) {
    constexpr int kFrom = 8;
    constexpr int kTo = kCellPixels - kFrom;
    const cv::Mat1b pixels = view.front(cellPixels(cell));
    const mesh::Quad corners = mesh.cellCorners(cell.row(), cell.column());
    cv::Vec3f ink;
    float mass = 0;
    for (int y = kFrom; y < kTo; y += 2) {
        const auto [darkest, lightest] = std::minmax_element(pixels[y] + kFrom, pixels[y] + kTo);
        const float across = (darkest - pixels[y] + 0.5F) / kCellPixels;
        const cv::Point2f top = corners[0] + (corners[1] - corners[0]) * across;
        const cv::Point2f bottom = corners[3] + (corners[2] - corners[3]) * across;
        const cv::Point pixel = top + (bottom - top) * ((y + 0.5F) / kCellPixels);
        const auto weight = static_cast<float>((*lightest - *darkest) * (*lightest - *darkest) + 1);
        ink += weight * cv::Vec3f(picture(std::clamp(pixel.y, 0, picture.rows - 1),
                                          std::clamp(pixel.x, 0, picture.cols - 1)));
        mass += weight;
    }
    return ink / mass;
}

} // namespace

cv::Rect cellPixels(Cell cell) {
    return {cell.column() * kCellPixels, cell.row() * kCellPixels, kCellPixels, kCellPixels};
}

FrontView viewFromFront(const mesh::Pyramid& pyramid, const mesh::LocatedGrid& located) {
    FrontView view(located.mesh.cells());
    view.front = mesh::rectify(pyramid, located.mesh, {kCellPixels, 0, kThresholds.view.digitStride},
                               located.linePolarity);
    makeDigitsDark(view.front);
    const CellColours colours(pyramid, located.mesh);
    for (const Cell cell : view.paper.cells()) {
        view.paper[cell] = colours.paper(cell);
        view.ink[cell] = inkOf(cell, view, pyramid.colour(), located.mesh);
        view.isPlain[cell] = colours.shareNear(cell, view.paper[cell],
                                               kThresholds.view.plainReach * cv::norm(view.paper[cell])) == 1;
    }
    view.visibility = judgeVisibility(located, colours, pyramid.colour());
    return view;
}

float redness(const cv::Vec3b& colour) {
    return static_cast<float>(colour[2] - colour[1]) / (colour[2] + colour[1] + 1);
}

float colourDistance(const cv::Vec3f& a, const cv::Vec3f& b) {
    return std::sqrt((a - b).dot(a - b) / (std::max(a.dot(a), b.dot(b)) + kThresholds.view.black));
}

float groundOddness(const FrontView& view, Cell cell, double share) {
    std::array<float, 8> distances{};
    int count = 0;
    forEachNeighbour(cell, view.side(), [&](Cell neighbour) {
        if (neighbour != cell) {
            distances[count++] = colourDistance(view.paper[cell], view.paper[neighbour]);
        }
    });
    auto* chosen = distances.begin() + cvFloor(share * (count - 1));
    std::nth_element(distances.begin(), chosen, distances.begin() + count);
    return *chosen;
}

FrontView upright(const FrontView& view, digits::Turn turn) {
    const int side = view.side();
    FrontView turned(side);
    turned.front = turn.transpose ? cv::Mat1b(view.front.t()) : view.front.clone();
    turned.visibility = turn.upright(view.visibility, side);
    turned.paper = turn.upright(view.paper, side);
    turned.isPlain = turn.upright(view.isPlain, side);
    turned.ink = turn.upright(view.ink, side);
    if (turn.flipAcross) {
        cv::flip(turned.front, turned.front, 1);
    }
    if (turn.flipDown) {
        cv::flip(turned.front, turned.front, 0);
    }
    return turned;
}

mesh::Mesh upright(const mesh::Mesh& mesh, digits::Turn turn) {
    mesh::Mesh turned(mesh.cells());
    turned.crossings() = turn.upright(mesh.crossings(), mesh.lines());
    return turned;
}

} // namespace sudokucam::page

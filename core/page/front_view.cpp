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

/// What the picture shows at a pixel of the cell's view.
cv::Vec3f colourAt(cv::Point pixel, const mesh::Quad& corners, const cv::Mat3b& picture) {
    const cv::Point2f share = (cv::Point2f(pixel) + cv::Point2f(0.5F, 0.5F)) / kCellPixels;
    const cv::Point2f top = corners[0] + (corners[1] - corners[0]) * share.x;
    const cv::Point2f bottom = corners[3] + (corners[2] - corners[3]) * share.x;
    const cv::Point place = top + (bottom - top) * share.y;
    return picture(std::clamp(place.y, 0, picture.rows - 1), std::clamp(place.x, 0, picture.cols - 1));
}

/// Samples the picture where each row through the middle of the cell is darkest.
cv::Vec3f inkOf(const cv::Mat1b& pixels, const mesh::Quad& corners, const cv::Mat3b& picture) {
    constexpr int kFrom = 8;
    constexpr int kTo = kCellPixels - kFrom;
    cv::Vec3f ink;
    float mass = 0;
    for (int y = kFrom; y < kTo; y += 2) {
        const auto [darkest, lightest] = std::minmax_element(pixels[y] + kFrom, pixels[y] + kTo);
        const auto weight = static_cast<float>((*lightest - *darkest) * (*lightest - *darkest) + 1);
        ink += weight * colourAt({static_cast<int>(darkest - pixels[y]), y}, corners, picture);
        mass += weight;
    }
    return ink / mass;
}

/// Samples the picture between the digit and the lines, where it is lighter than ink and darker than the
/// halo that a camera's sharpening puts beside ink.
cv::Vec3f tintOf(const cv::Mat1b& pixels, const mesh::Quad& corners, const cv::Mat3b& picture) {
    constexpr std::size_t kFirstKept = 9; // of the places, from the darkest
    constexpr std::size_t kKept = 4;
    std::array<int, 16> places{}; // the grey level above y and x, so that sorting compares levels
    for (std::size_t index = 0; const int y : {7, 13, 18, 24}) {
        for (const int x : {5, 8, 23, 26}) {
            places[index++] = pixels(y, x) << 16 | y << 8 | x;
        }
    }
    std::ranges::sort(places);
    cv::Vec3f tint;
    for (const int place : std::span(places).subspan(kFirstKept, kKept)) {
        tint += colourAt({place & 0xFF, place >> 8 & 0xFF}, corners, picture);
    }
    return tint / static_cast<float>(kKept);
}

} // namespace

cv::Rect cellPixels(Cell cell) {
    return {cell.column() * kCellPixels, cell.row() * kCellPixels, kCellPixels, kCellPixels};
}

FrontView viewFromFront(const mesh::Pyramid& pyramid, const mesh::LocatedGrid& located, Tints tints) {
    FrontView view(located.mesh.cells());
    view.front = mesh::rectify(pyramid, located.mesh, {kCellPixels, 0, kThresholds.view.digitStride},
                               located.linePolarity);
    makeDigitsDark(view.front);
    const CellColours colours(pyramid, located.mesh);
    const auto sample = [&](const auto& colourOf, Cell cell) {
        return colourOf(view.front(cellPixels(cell)), located.mesh.cellCorners(cell.row(), cell.column()),
                        pyramid.colour());
    };
    for (const Cell cell : view.paper.cells()) {
        view.paper[cell] = colours.paper(cell);
        view.ink[cell] = sample(inkOf, cell);
        view.tint[cell] = tints == Tints::measured ? sample(tintOf, cell) : cv::Vec3f();
        view.isPlain[cell] = colours.shareNear(cell, view.paper[cell],
                                               kThresholds.view.plainReach * cv::norm(view.paper[cell])) == 1;
    }
    view.visibility = judgeVisibility(
        located, colours, [&](Cell cell) { return sample(tintOf, cell); }, pyramid.colour());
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
    turned.tint = turn.upright(view.tint, side);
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

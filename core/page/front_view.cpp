#include "page/front_view.h"

#include "digits/cell_ink.h"
#include "mesh/rectify.h"
#include "page/thresholds.h"

#include <opencv2/core.hpp>

#include <algorithm>

namespace sudokucam::page {

using digits::kCellPixels;

namespace {

/// Compares the middle of each cell with its corners, which are background. The lines' polarity is no guide,
/// since a dark theme may have even darker lines.
bool hasLightDigits(const cv::Mat1b& front) {
    constexpr int kRim = 6; // pixels, which the lines reach
    constexpr int kFar = kCellPixels - 1 - kRim;

    int lighter = 0;
    for (const puzzle::Cell place : puzzle::cellsOfSquare(front.cols / kCellPixels)) {
        const cv::Mat1b cell = front(cellPixels(place));
        const int corners = cell(kRim, kRim) + cell(kRim, kFar) + cell(kFar, kRim) + cell(kFar, kFar);
        const auto [darkest, lightest] =
            std::minmax_element(&cell(kCellPixels / 2, kRim), &cell(kCellPixels / 2, kFar));
        lighter += 4 * (*darkest + *lightest) - 2 * corners;
    }
    return lighter > 0;
}

} // namespace

cv::Rect cellPixels(puzzle::Cell cell) {
    return {cell.column() * kCellPixels, cell.row() * kCellPixels, kCellPixels, kCellPixels};
}

FrontView viewFromFront(const mesh::Pyramid& pyramid, const mesh::LocatedGrid& located) {
    const CellColours papers = paperColours(pyramid, located.mesh);
    FrontView view{mesh::rectify(pyramid, located.mesh, {kCellPixels, 0, kThresholds.ink.digitStride},
                                 located.linePolarity),
                   judgeVisibility(located, papers, pyramid.size()), papers};
    if (hasLightDigits(view.front)) {
        cv::bitwise_not(view.front, view.front);
    }
    return view;
}

FrontView upright(const FrontView& view, digits::Turn turn) {
    FrontView turned{turn.transpose ? cv::Mat1b(view.front.t()) : view.front.clone(),
                     turn.upright(view.visibility, view.side()), turn.upright(view.paper, view.side())};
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

digits::Turn turnTowards(const mesh::Mesh& mesh, const mesh::Mesh& model) {
    return std::ranges::min(digits::kAllTurns, {}, [&](digits::Turn turn) {
        return cv::norm(upright(mesh, turn).corners(), model.corners());
    });
}

} // namespace sudokucam::page

#include "scan/sheet.h"

#include "digits/cell_ink.h"
#include "grid/rectify.h"
#include "scan/light_digits.h"
#include "scan/visibility.h"

#include <opencv2/core.hpp>

#include <algorithm>

namespace sudokucam::scan {
namespace {

using digits::kCellPixels;
using puzzle::Cell;

constexpr float kDigitStride = 2.2F; // see grid::View
constexpr double kPlainReach = 0.3;  // distance from a cell's paper, as a share of its brightness

/// Samples the picture where each row through the middle of the cell is darkest.
cv::Point2f hueOf(Cell cell, const Sheet& sheet, const cv::Mat3b& picture, const grid::Mesh& mesh) {
    constexpr int kFrom = 8;
    constexpr int kTo = kCellPixels - kFrom;
    constexpr float kFaintestHue =
        0.05F; // share of the light taken; keeps noise on bare paper from having a hue
    const cv::Mat1b pixels = sheet.front(cellPixels(cell));
    const cv::Vec3f paper = sheet.paper[cell];
    const grid::Quad corners = mesh.cellCorners(cell.row(), cell.column());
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
    const auto taken = [&](int channel) {
        return std::abs(paper[channel] - ink[channel] / mass) /
               (std::max(paper[channel], ink[channel] / mass) + 1);
    };
    return cv::Point2f(taken(1) - taken(0), taken(1) - taken(2)) /
           (std::max({taken(0), taken(1), taken(2)}) + kFaintestHue);
}

} // namespace

cv::Rect cellPixels(Cell cell) {
    return {cell.column() * kCellPixels, cell.row() * kCellPixels, kCellPixels, kCellPixels};
}

Sheet viewSheet(const grid::Pyramid& pyramid, const grid::LocatedGrid& located) {
    Sheet sheet;
    sheet.front = grid::rectify(pyramid, located.mesh, {kCellPixels, 0, kDigitStride}, located.linePolarity);
    makeDigitsDark(sheet.front);
    const CellColours colours(pyramid, located.mesh);
    for (const Cell cell : puzzle::kAllCells) {
        sheet.paper[cell] = colours.paper(cell);
        sheet.hue[cell] = hueOf(cell, sheet, pyramid.colour(), located.mesh);
        sheet.isPlain[cell] =
            colours.shareNear(cell, sheet.paper[cell], kPlainReach * cv::norm(sheet.paper[cell])) == 1;
    }
    sheet.visibility = judgeVisibility(located, colours, pyramid.size());
    return sheet;
}

Sheet upright(const Sheet& sheet, digits::Turn turn) {
    Sheet turned{turn.transpose ? cv::Mat1b(sheet.front.t()) : sheet.front.clone(),
                 turn.upright<puzzle::kSide>(sheet.visibility), turn.upright<puzzle::kSide>(sheet.paper),
                 turn.upright<puzzle::kSide>(sheet.isPlain), turn.upright<puzzle::kSide>(sheet.hue)};
    if (turn.flipAcross) {
        cv::flip(turned.front, turned.front, 1);
    }
    if (turn.flipDown) {
        cv::flip(turned.front, turned.front, 0);
    }
    return turned;
}

grid::Mesh upright(const grid::Mesh& mesh, digits::Turn turn) {
    grid::Mesh turned;
    turned.crossings() = turn.upright<grid::kLines>(mesh.crossings());
    return turned;
}

} // namespace sudokucam::scan

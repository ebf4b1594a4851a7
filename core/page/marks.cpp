#include "page/marks.h"

#include "mesh/statistics.h"
#include "page/thresholds.h"

#include <algorithm>

namespace sudokucam::page {
namespace {

using puzzle::Cell;
using puzzle::kClassicSide;

bool isRising(Cell cell) {
    return cell.row() + cell.column() == kClassicSide - 1;
}

bool isFalling(Cell cell) {
    return cell.row() == cell.column();
}

/// Both diagonals must show in nearly all their cells, which digits alone never manage.
bool hasDrawnDiagonals(const puzzle::PerCell<digits::CellInk>& inks) {
    std::vector<int> falling;
    std::vector<int> rising;
    std::vector<int> elsewhere;
    for (int row = 0; row < kClassicSide; ++row) {
        falling.push_back(digits::diagonalInk(inks[Cell(row, row)], false));
        rising.push_back(digits::diagonalInk(inks[Cell(row, kClassicSide - 1 - row)], true));
        elsewhere.push_back(digits::diagonalInk(inks[Cell(row, row)], true));
    }
    const int least = kThresholds.ink.faintestStrike + 2 * mesh::quantile(elsewhere, 0.25);
    return mesh::quantile(falling, 0.25) > least && mesh::quantile(rising, 0.25) > least;
}

/// Nearly every cell of the diagonals differs the same way from its neighbour off them.
bool hasShadedDiagonals(const FrontView& view) {
    std::vector<float> darkenings;
    for (const Cell cell : view.paper.cells()) {
        if (!cell.isOnDiagonal(puzzle::kClassicSide)) {
            continue;
        }
        for (const int column : {cell.column() - 1, cell.column() + 1}) {
            if (column >= 0 && column < kClassicSide) {
                const cv::Vec3f own = view.paper[cell];
                const cv::Vec3f beside = view.paper[Cell(cell.row(), column)];
                darkenings.push_back(std::max({beside[0] - own[0], beside[1] - own[1], beside[2] - own[2]}) /
                                     (beside[1] + 1));
            }
        }
    }
    return mesh::quantile(darkenings, 0.15) > kThresholds.ink.faintestShading;
}

} // namespace

PageInk findMarks(const FrontView& view, const puzzle::PerCell<bool>& skipped) {
    const cv::Mat1b ink = digits::measureInk(view.front);
    puzzle::PerCell<digits::CellInk> inks;
    for (const Cell cell : skipped.cells()) {
        const bool isNeeded = !skipped[cell] || cell.isOnDiagonal(puzzle::kClassicSide);
        inks[cell] = isNeeded ? digits::clearLines(ink, cellPixels(cell).tl(), {}) : digits::CellInk();
    }
    const bool isStruck = hasDrawnDiagonals(inks);
    PageInk found;
    found.diagonalsMarked = isStruck || hasShadedDiagonals(view);
    std::vector<float> contrasts;
    for (const Cell cell : found.contrast.cells()) {
        if (isStruck && cell.isOnDiagonal(puzzle::kClassicSide)) {
            inks[cell] = digits::clearLines(ink, cellPixels(cell).tl(), {isFalling(cell), isRising(cell)});
        }
        found.contrast[cell] = skipped[cell] ? 0 : digits::darkestInMiddle(inks[cell]) / 255.F;
        if (view.visibility[cell] != Visibility::hidden) {
            contrasts.push_back(found.contrast[cell]);
        }
    }
    found.strongContrast = mesh::quantile(contrasts, kThresholds.ink.clueQuantile);
    found.noiseContrast = mesh::quantile(contrasts, 0.1);
    const float least =
        std::max(kThresholds.ink.faintestMark, kThresholds.ink.faintestShare * found.strongContrast);
    found.marks.reserve(inks.size() / 2);
    for (const Cell cell : view.visibility.cells()) {
        if (view.visibility[cell] != Visibility::hidden && found.contrast[cell] > least) {
            if (const std::optional<digits::Glyph> glyph = digits::findGlyph(inks[cell])) {
                found.marks.push_back({cell, *glyph, view.hue[cell]});
            }
        }
    }
    return found;
}

} // namespace sudokucam::page

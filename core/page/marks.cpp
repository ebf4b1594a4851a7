#include "page/marks.h"

#include "digits/thresholds.h"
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

/// A fingertip may fill a cell, and leave enough of its lines for it to seem clear.
bool mayBeCovered(const FrontView& view, Cell cell) {
    const double share = view.visibility[cell] == Visibility::clear ? 0.15 : 0.5;
    return !view.isPlain[cell] || groundOddness(view, cell, share) > kThresholds.ink.oddGround;
}

float strayShareOf(const digits::CellInk& ink, const Mark& mark) {
    constexpr int kRim = digits::kThresholds.ink.rim;
    const int level = cvRound(255 * digits::kThresholds.glyph.maskLevel * mark.contrast);
    int dark = 1;
    int stray = 0;
    for (int y = kRim; y < digits::kCellPixels - kRim; ++y) {
        for (int x = kRim; x < digits::kCellPixels - kRim; ++x) {
            const auto isDark = static_cast<int>(ink[y * digits::kCellPixels + x] > level);
            dark += isDark;
            stray += isDark & static_cast<int>(~mark.glyph.mask[y] >> x);
        }
    }
    return static_cast<float>(stray) / dark;
}

} // namespace

Attention evenAttention(int side, Care care) {
    Attention attention(side);
    std::ranges::fill(attention, care);
    return attention;
}

std::vector<cv::Rect> partsOf(int side) {
    if (side <= kClassicSide) {
        return {{0, 0, side, side}};
    }
    const int span = side == mesh::kSamuraiCells ? kClassicSide : side / 2;
    const int far = side - span;
    std::vector<cv::Rect> parts{
        {0, 0, span, span}, {far, 0, span, span}, {0, far, span, span}, {far, far, span, span}};
    if (side == mesh::kSamuraiCells) {
        parts.emplace_back(far / 2, far / 2, span, span);
    }
    return parts;
}

PageInk findMarks(const FrontView& view, const Attention& attention) {
    const cv::Mat1b ink = digits::measureInk(view.front);
    puzzle::PerCell<digits::CellInk> inks(view.side());
    for (const Cell cell : inks.cells()) {
        inks[cell] = digits::clearLines(ink, cellPixels(cell).tl(), {});
    }
    const bool isClassic = view.side() == kClassicSide;
    const bool isStruck = isClassic && hasDrawnDiagonals(inks);
    PageInk found{{}, puzzle::PerCell<float>(view.side())};
    found.diagonalsMarked = isStruck || (isClassic && hasShadedDiagonals(view));
    std::vector<float> contrasts;
    for (const Cell cell : found.contrast.cells()) {
        if (isStruck && cell.isOnDiagonal(puzzle::kClassicSide)) {
            inks[cell] = digits::clearLines(ink, cellPixels(cell).tl(), {isFalling(cell), isRising(cell)});
        }
        found.contrast[cell] = digits::darkestInMiddle(inks[cell]) / 255.F;
        if (view.visibility[cell] != Visibility::hidden && view.has(cell)) {
            contrasts.push_back(found.contrast[cell]);
        }
    }
    found.strongContrast = mesh::quantile(contrasts, kThresholds.ink.clueQuantile);
    found.noiseContrast = mesh::quantile(contrasts, 0.1);
    const float least =
        std::max(kThresholds.ink.faintestMark, kThresholds.ink.faintestShare * found.strongContrast);
    found.marks.reserve(inks.size() / 2);
    for (const Cell cell : view.visibility.cells()) {
        if (attention[cell] == Care::none || !view.has(cell)) {
            continue;
        }
        const float contrast = digits::darkestInside(inks[cell]) / 255.F;
        const std::optional<digits::Glyph> glyph =
            found.contrast[cell] > least ? digits::findGlyph(inks[cell]) : std::nullopt;
        if (glyph || (view.visibility[cell] != Visibility::hidden &&
                      (contrast > kThresholds.ink.asideGain * least || mayBeCovered(view, cell)))) {
            Mark& mark = found.marks.emplace_back(Mark{cell, glyph.value_or(digits::Glyph()), contrast});
            mark.strayShare = strayShareOf(inks[cell], mark);
        }
    }
    return found;
}

} // namespace sudokucam::page

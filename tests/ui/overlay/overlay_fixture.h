#pragma once

#include "overlay/overlay.h"
#include "solve/generator.h"

#include <QImage>
#include <gtest/gtest.h>
#include <opencv2/imgproc.hpp>

#include <set>

namespace sudokucam::overlay {

/// A solved puzzle with every trace, on a plain frame. Its cells are 50 pixels wide.
class Overlay : public testing::Test {
protected:
    static constexpr QColor kPaper{200, 200, 200};
    static constexpr puzzle::Cell kGlyphCell{2, 6};

    Overlay() {
        const solve::GeneratedPuzzle made = solve::generatePuzzle(1, puzzle::Layout::classic(), 30);
        found.status = verdict::Status::solved;
        found.solution = made.solution;
        found.mesh = mesh::Mesh::fromCorners({{{400, 100}, {850, 100}, {850, 550}, {400, 550}}});
        for (const puzzle::Cell cell : found.layout.cells()) {
            found.cells[cell].content =
                made.clues[cell].isBlank() ? verdict::Content::empty : verdict::Content::clue;
        }
        setPaper(kPaper);

        scan::GlyphTrace glyph{kGlyphCell, {6.2F, 2.2F, 0.6F, 0.6F}, puzzle::Digit(7), 0.97F};
        const cv::Rect secondZone(4, 0, 4, 4);
        cv::Mat1f(digits::kPatchSide, digits::kPatchSide, glyph.glyph.patch.data())(secondZone) = 1;
        found.trace = scan::ReadingTrace{cv::Mat1b(90, 90, 255), cv::Mat1b::zeros(90, 90), {glyph}, {}};
        found.trace->odds[kGlyphCell] = page::certainly(page::Kind::clue, 7);
        found.trace->blobs(cv::Rect(63, 23, 2, 4)) = 255;

        finder.ink = cv::Mat1b::zeros(180, 320);
        finder.ink(cv::Rect(160, 0, 160, 180)) = 255;
        finder.houghSpace = cv::Mat1b::zeros(180, 200);
        finder.whiteBorders = {{{380, 80}, {870, 80}, {870, 570}, {380, 570}}};
        finder.rotations = {{{625, 325}, 200, {0.5F, 2.F}}};
        finder.lines = {{{300, 600}, {900, 600}, 0, true}, {{950, 100}, {950, 600}, 1, false}};
        finder.cellComponents = {{{425, 125}, true}, {{1000, 300}, false}};
        timings = {{1, 0, 2, 1, 0}, 4};
    }

    void setPaper(const QColor& paper) {
        const cv::Vec3b bgr(paper.blue(), paper.green(), paper.red());
        frame = bgr;
        for (verdict::CellReading& reading : found.cells) {
            reading.paper = bgr;
        }
    }

    [[nodiscard]] scan::Result result() const { return {{found}, finder, timings, 0}; }
    [[nodiscard]] QImage render(LayerSet layers) const { return renderScan(frame, result(), {layers}); }

    static cv::Mat1b difference(const QImage& a, const QImage& b) {
        cv::Mat1b changed(a.height(), a.width());
        for (int y = 0; y < changed.rows; ++y) {
            const auto* rowA = reinterpret_cast<const QRgb*>(a.constScanLine(y));
            const auto* rowB = reinterpret_cast<const QRgb*>(b.constScanLine(y));
            std::transform(rowA, rowA + changed.cols, rowB, changed[y], std::not_equal_to());
        }
        return changed;
    }

    /// The pixels that a layer changes.
    [[nodiscard]] cv::Mat1b drawn(Layer layer) const { return difference(render({layer}), render({})); }

    [[nodiscard]] std::set<int> cellsTouched(const cv::Mat1b& changed) const {
        std::vector<cv::Point> pixels;
        cv::findNonZero(changed, pixels);
        std::set<int> cells;
        for (const cv::Point pixel : pixels) {
            const auto cell = found.mesh.cellAt(pixel);
            cells.insert(cell ? puzzle::Cell(cell->y, cell->x).number(puzzle::kClassicSide) : -1);
        }
        return cells;
    }

    [[nodiscard]] std::set<int> emptyCells() const {
        std::set<int> cells;
        for (const puzzle::Cell cell : found.layout.cells()) {
            if (found.cells[cell].content == verdict::Content::empty) {
                cells.insert(cell.number(puzzle::kClassicSide));
            }
        }
        return cells;
    }

    [[nodiscard]] QColor colourAt(const QImage& image, cv::Point2f gridPoint) const {
        const cv::Point pixel = found.mesh.toPicture(gridPoint);
        return image.pixelColor(pixel.x, pixel.y);
    }

    [[nodiscard]] cv::Rect boxOf(puzzle::Cell cell) const {
        return {cv::Point(found.mesh.at(cell.row(), cell.column())), cv::Size(50, 50)};
    }

    cv::Mat3b frame = cv::Mat3b(720, 1280);
    scan::Puzzle found;
    find::FinderTrace finder;
    scan::Timings timings;
};

} // namespace sudokucam::overlay

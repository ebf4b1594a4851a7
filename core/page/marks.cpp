#include "page/marks.h"

#include "mesh/statistics.h"
#include "page/thresholds.h"

#include <algorithm>

namespace sudokucam::page {

using puzzle::Cell;

float PageInk::sharpnessOf(std::span<const Cell> cells) const {
    std::vector<float> sharpnesses;
    for (const Cell cell : cells) {
        if (const std::optional<digits::Glyph>& glyph = glyphs[cell]) {
            sharpnesses.push_back(glyph->sharpness);
        }
    }
    return mesh::median(sharpnesses);
}

PageInk findMarks(const FrontView& view, std::span<const Cell> cells) {
    const cv::Mat1b ink = digits::measureInk(view.front);
    puzzle::PerCell<digits::CellInk> inks(view.side());
    puzzle::PerCell<float> contrast(view.side());
    std::vector<float> inView;
    for (const Cell cell : inks.cells()) {
        inks[cell] = digits::clearLines(ink, cellPixels(cell).tl());
        contrast[cell] = digits::darkestInMiddle(inks[cell]) / 255.F;
        if (view.visibility[cell] < Visibility::hidden && view.has(cell)) {
            inView.push_back(contrast[cell]);
        }
    }
    const float wellInked = mesh::quantile(inView, kThresholds.ink.clueQuantile);
    const float least = std::max(kThresholds.ink.faintestMark, kThresholds.ink.faintestShare * wellInked);
    PageInk found{decltype(PageInk::glyphs)(view.side())};
    for (const Cell cell : cells) {
        if (view.has(cell) && contrast[cell] > least) {
            found.glyphs[cell] = digits::findGlyph(inks[cell]);
        }
    }
    return found;
}

} // namespace sudokucam::page

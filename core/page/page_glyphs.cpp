#include "page/page_glyphs.h"

#include "mesh/statistics.h"
#include "page/thresholds.h"

#include <algorithm>

namespace sudokucam::page {

using puzzle::Cell;

float PageGlyphs::sharpnessOf(std::span<const Cell> cells) const {
    std::vector<float> sharpnesses;
    for (const Cell cell : cells) {
        if (const std::optional<digits::Glyph>& glyph = byCell[cell]) {
            sharpnesses.push_back(glyph->sharpness);
        }
    }
    return mesh::median(sharpnesses);
}

PageGlyphs findGlyphs(const FrontView& view, std::span<const Cell> cells) {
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
    PageGlyphs found{decltype(PageGlyphs::byCell)(view.side())};
    for (const Cell cell : cells) {
        if (view.has(cell) && contrast[cell] > least) {
            found.byCell[cell] = digits::findGlyph(inks[cell]);
        }
    }
    return found;
}

} // namespace sudokucam::page

#include "page/print_style.h"

#include "mesh/statistics.h"

#include <algorithm>

namespace sudokucam::page {
namespace {

constexpr float kLegibleStrangeness = 1.5F;
constexpr float kLegibleContrast = 0.5F; // of a well-inked digit's
constexpr float kLeastHeight = 0.25F;    // cells
constexpr double kWellInked = 0.8;       // quantile of the print's contrasts
constexpr int kCrowded = 70;             // cells with a digit, printed or written

// For a grid with no legible print.
constexpr float kLeastAssumedContrast = 0.2F;
constexpr float kAssumedHeight = 0.55F; // cells

/// That of a well-inked clue, which pen may far exceed.
float printContrast(const PageInk& marks, const std::vector<InkOdds>& sortings) {
    std::vector<float> contrasts;
    for (std::size_t index = 0; index < sortings.size(); ++index) {
        if (sortings[index].oddsOf(InkKind::print) > 0) {
            contrasts.push_back(marks.marks[index].glyph.contrast);
        }
    }
    return contrasts.empty() ? marks.strongContrast
                             : std::min(marks.strongContrast, mesh::quantile(contrasts, kWellInked));
}

/// A grid that is written in full has no bare cell to measure it in.
float noiseOf(const PageInk& marks, const std::vector<InkOdds>& sortings) {
    const auto count = [&](InkKind sort) {
        return std::count_if(sortings.begin(), sortings.end(),
                             [sort](const InkOdds& sorting) { return sorting.oddsOf(sort) > 0; });
    };
    const auto written = count(InkKind::handwriting);
    return written > puzzle::kClassicSide && written + count(InkKind::print) >= kCrowded
               ? 0
               : marks.noiseContrast;
}

} // namespace

PrintStyle printStyleOf(const PageInk& marks, const std::vector<digits::Opinion>& opinions,
                        const std::vector<InkOdds>& sortings) {
    const float strongContrast = printContrast(marks, sortings);
    std::vector<float> contrasts;
    std::vector<float> heights;
    std::vector<float> sharpnesses;
    std::vector<float> xs;
    std::vector<float> ys;
    for (std::size_t index = 0; index < opinions.size(); ++index) {
        const digits::Glyph& glyph = marks.marks[index].glyph;
        if (opinions[index].strangeness < kLegibleStrangeness && glyph.bounds.height > kLeastHeight &&
            glyph.contrast > kLegibleContrast * strongContrast &&
            sortings[index].oddsOf(InkKind::handwriting) < 0) {
            contrasts.push_back(glyph.contrast);
            heights.push_back(glyph.bounds.height);
            sharpnesses.push_back(glyph.sharpness);
            xs.push_back(glyph.centre().x);
            ys.push_back(glyph.centre().y);
        }
    }
    if (contrasts.empty()) {
        return {std::max(strongContrast, kLeastAssumedContrast), noiseOf(marks, sortings), kAssumedHeight};
    }
    return {mesh::median(contrasts),   noiseOf(marks, sortings),
            mesh::median(heights),     {mesh::median(xs), mesh::median(ys)},
            mesh::median(sharpnesses), static_cast<int>(heights.size())};
}

} // namespace sudokucam::page

#include "page/orientation.h"

#include "digits/readers.h"
#include "digits/zones.h"

#include <algorithm>
#include <cmath>

namespace sudokucam::page {

digits::Turn voteOnTurn(const PageGlyphs& glyphs) {
    const digits::Templates& templates = digits::builtInModels().zones;
    std::array<float, digits::kAllTurns.size()> misfits{};
    for (const std::optional<digits::Glyph>& glyph : glyphs.byCell) {
        if (!glyph) {
            continue;
        }
        const digits::Zones zones = digits::zoneFeatures(glyph->patch);
        for (std::size_t turn = 0; turn < misfits.size(); ++turn) {
            const digits::Zones turned = digits::kAllTurns[turn].upright(zones, digits::kZoneSide);
            misfits[turn] += std::log(std::ranges::min(templates.distancesTo(turned)) + templates.softness);
        }
    }
    return digits::kAllTurns[std::ranges::min_element(misfits) - misfits.begin()];
}

} // namespace sudokucam::page

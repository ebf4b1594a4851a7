#include "page/orientation.h"

#include "digits/models.h"
#include "digits/zones.h"
#include "page/thresholds.h"

#include <algorithm>
#include <cmath>

namespace sudokucam::page {

digits::Turn voteOnTurn(const PageInk& marks) {
    const digits::Templates& templates = digits::builtInModels().zones;
    std::array<float, digits::kAllTurns.size()> misfits{-kThresholds.orientation.uprightBonus};
    std::array<bool, digits::kAllTurns.size()> isOut{};
    for (const Mark& mark : marks.marks) {
        const digits::Glyph& glyph = mark.glyph;
        if (glyph.contrast < kThresholds.orientation.voterContrast * marks.strongContrast ||
            std::max(glyph.bounds.width, glyph.bounds.height) < kThresholds.orientation.voterSize) {
            continue;
        }
        const digits::Zones zones = digits::zoneFeatures(glyph.patch);
        for (std::size_t turn = 0; turn < misfits.size(); ++turn) {
            if (!isOut[turn]) {
                const digits::Distances distances =
                    templates.distancesTo(digits::kAllTurns[turn].upright<digits::kZoneSide>(zones));
                misfits[turn] +=
                    std::log(*std::min_element(distances.begin(), distances.end()) + templates.softness);
            }
        }
        const float least = *std::min_element(misfits.begin(), misfits.end());
        for (std::size_t turn = 0; turn < misfits.size(); ++turn) {
            if (misfits[turn] > least + kThresholds.orientation.outOfTheRace) {
                isOut[turn] = true;
                misfits[turn] = std::numeric_limits<float>::max();
            }
        }
    }
    return digits::kAllTurns[std::min_element(misfits.begin(), misfits.end()) - misfits.begin()];
}

} // namespace sudokucam::page

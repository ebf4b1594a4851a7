#include "page/orientation.h"

#include "digits/models.h"
#include "digits/zones.h"

#include <algorithm>
#include <cmath>

namespace sudokucam::page {
namespace {

constexpr float kVoterContrast = 0.4F; // of a well-inked digit's
constexpr float kVoterSize = 0.25F;    // cells
constexpr float kUprightBonus = 1;     // in the sum of log distances
constexpr float kOutOfTheRace = 7;     // behind the leader, after which a turn is not counted further

} // namespace

digits::Turn voteOnTurn(const PageInk& marks) {
    const digits::Templates& templates = digits::builtInModels().zones;
    std::array<float, digits::kAllTurns.size()> misfits{-kUprightBonus};
    std::array<bool, digits::kAllTurns.size()> isOut{};
    for (const Mark& mark : marks.marks) {
        const digits::Glyph& glyph = mark.glyph;
        if (glyph.contrast < kVoterContrast * marks.strongContrast ||
            std::max(glyph.bounds.width, glyph.bounds.height) < kVoterSize) {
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
            if (misfits[turn] > least + kOutOfTheRace) {
                isOut[turn] = true;
                misfits[turn] = std::numeric_limits<float>::max();
            }
        }
    }
    return digits::kAllTurns[std::min_element(misfits.begin(), misfits.end()) - misfits.begin()];
}

} // namespace sudokucam::page

#include "page/orientation.h"

#include "digits/look.h"
#include "digits/readers.h"
#include "digits/zones.h"
#include "page/thresholds.h"

#include <algorithm>
#include <cmath>

namespace sudokucam::page {
namespace {

/// `misfitsOf` takes a mark, and gives the function from a turn to the mark's misfit under it.
digits::Turn elect(const PageInk& marks, std::size_t mostVoters, const auto& misfitsOf) {
    constexpr float kOut = std::numeric_limits<float>::max();
    std::array<float, digits::kAllTurns.size()> misfits{-kThresholds.orientation.uprightBonus};
    std::size_t voters = 0;
    for (const Mark& mark : marks.marks) {
        const digits::Glyph& glyph = mark.glyph;
        if (glyph.contrast < kThresholds.orientation.voterContrast * marks.strongContrast ||
            std::max(glyph.bounds.width, glyph.bounds.height) < kThresholds.orientation.voterSize) {
            continue;
        }
        const auto misfitOf = misfitsOf(mark);
        for (std::size_t turn = 0; turn < misfits.size(); ++turn) {
            misfits[turn] += misfits[turn] == kOut ? 0 : misfitOf(digits::kAllTurns[turn]);
        }
        const float bound = std::ranges::min(misfits) + kThresholds.orientation.outOfTheRace;
        std::ranges::replace_if(
            misfits, [bound](float misfit) { return misfit > bound; }, kOut);
        if (++voters == mostVoters || std::ranges::count(misfits, kOut) + 1 == std::ssize(misfits)) {
            break;
        }
    }
    return digits::kAllTurns[std::ranges::min_element(misfits) - misfits.begin()];
}

} // namespace

digits::Turn voteOnTurn(const PageInk& marks) {
    const digits::Templates& templates = digits::builtInModels().zones;
    return elect(marks, marks.marks.size(), [&](const Mark& mark) {
        return [&templates, zones = digits::zoneFeatures(mark.glyph.patch)](digits::Turn turn) {
            const digits::Distances distances = templates.distancesTo(turn.upright(zones, digits::kZoneSide));
            return std::log(std::ranges::min(distances) + templates.softness);
        };
    });
}

digits::Turn lookForTurn(const FrontView& view, const PageInk& marks) {
    return elect(marks, kThresholds.orientation.writtenVoters, [&](const Mark& mark) {
        digits::CellInk pixels{};
        std::copy_n(digits::evenedOut(view.front(cellPixels(mark.cell))).data, pixels.size(), pixels.begin());
        return [pixels](digits::Turn turn) {
            digits::CellInk turned = turn.upright(pixels, digits::kCellPixels);
            const digits::Look look =
                digits::lookAt(cv::Mat1b(digits::kCellPixels, digits::kCellPixels, turned.data()),
                               digits::Expecting::anything);
            return std::clamp(look.turnedOdds, -kThresholds.orientation.loudestLook,
                              kThresholds.orientation.loudestLook) /
                   2;
        };
    });
}

} // namespace sudokucam::page

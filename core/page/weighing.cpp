#include "page/weighing.h"

#include <algorithm>
#include <cmath>

namespace sudokucam::page {
namespace {

// Where a mark is as likely to be a clue as not, and the nats that it gains or loses from there.
constexpr float kEvenInk = 0.38F; // of the clues' contrast: as likely show-through as a faint clue
constexpr float kOddsPerLogInk = 20;
constexpr float kEvenHeight = 0.58F; // of the clues' height: between pencil marks and old-style figures
constexpr float kOddsPerLogHeight = 45;
constexpr float kEvenOffset = 0.22F; // cells from where the clues sit
constexpr float kOddsPerOffset = 130;
constexpr float kHairlineAllowance = 1.15F; // times the height of a mark's largest piece

constexpr float kPerfectStrangeness = 0.55F;
constexpr float kPerfectFit = 0.07F; // cells
constexpr float kPerfectOdds = 7;    // nats that a perfect mark gains

constexpr float kUsualStrangeness = 1.2F;
constexpr float kOddsPerStrangeness = 5; // nats for the square of the excess
constexpr float kStainOdds = 1.3F;       // nats that strangeness alone cannot take away
constexpr float kStainDiscount = 2;      // nats
constexpr float kUsualSideways = 0.06F;  // cells

constexpr float kObscuredOdds = 4;     // nats at most, beside a cover
constexpr float kObscuredTrust = 0.4F; // share of the readers' costs that counts there

float logOdds(float measure, float even, float steepness) {
    return std::clamp(steepness * std::log(std::max(measure, 1e-3F) / even), -kLongestOdds, kLongestOdds);
}

/// The odds that a cell holds a clue, from the darkness of its ink alone.
float inkOdds(float contrast, const PrintStyle& style) {
    const float noise = std::min(style.noise, style.contrast / 3);
    return logOdds((contrast - noise) / (style.contrast - noise), kEvenInk, kOddsPerLogInk);
}

/// Of just the right shape, size and place.
bool isPerfect(const digits::Glyph& glyph, const digits::Opinion& opinion, const PrintStyle& style) {
    return opinion.strangeness < kPerfectStrangeness &&
           std::abs(glyph.body.height - style.height) < kPerfectFit &&
           cv::norm(glyph.centre() - style.centre) < kPerfectFit;
}

} // namespace

bool isTallEnough(const digits::Glyph& glyph, const PrintStyle& style) {
    return glyph.bounds.height > kEvenHeight * style.height;
}

float plainOddsOf(const digits::Glyph& glyph, const PrintStyle& style) {
    // Hairlines break in a poor picture, but a cluster of pencil marks has no large piece at all.
    const float height = std::min(glyph.bounds.height, kHairlineAllowance * glyph.body.height);
    const auto offset = static_cast<float>(cv::norm(glyph.centre() - style.centre));
    return std::min({inkOdds(glyph.contrast, style),
                     logOdds(height / style.height, kEvenHeight, kOddsPerLogHeight),
                     (kEvenOffset - offset) * kOddsPerOffset});
}

digits::Evidence weighMark(const digits::Glyph& glyph, digits::Opinion opinion, const PrintStyle& style,
                           Visibility visibility, const InkOdds& sorting) {
    // A perfect mark is a clue even if faint. Show-through is mirrored, which only a 1 or an 8 survives.
    const int digit = digits::likeliestDigit(opinion.costs);
    const bool isFlawless = isPerfect(glyph, opinion, style);
    const float plainOdds =
        plainOddsOf(glyph, style) + (isFlawless && digit != 1 && digit != 8 ? kPerfectOdds : 0);
    // A strange glyph may be a stain or a damaged digit: it proves neither an empty cell nor any one clue.
    const float excess = std::max(0.F, opinion.strangeness - kUsualStrangeness);
    float odds = std::max(plainOdds - kOddsPerStrangeness * excess * excess,
                          std::min(plainOdds - kStainDiscount, kStainOdds));
    odds = std::min(odds, sorting.oddsOf(InkKind::print));
    // Type is centred across its cell, so a glyph that is not has lost a side or gained a blot.
    const float lopsided = std::max(0.F, std::abs(glyph.centre().x - style.centre.x) / kUsualSideways - 1);
    float trust = 1 / (1 + excess + lopsided);
    // What is left of a half-covered digit can pass for another, so no answer may rest on one.
    if (visibility != Visibility::clear && !(isFlawless && visibility == Visibility::faded)) {
        odds = std::min(odds, kObscuredOdds);
        trust *= kObscuredTrust;
    }
    for (float& cost : opinion.costs) {
        cost *= trust;
    }
    return {odds, digits::normalised(opinion.costs)};
}

digits::Evidence weighBareCell(float contrast, const PrintStyle& style) {
    static const auto kAnyDigit = digits::normalised({});
    return {std::min(inkOdds(contrast, style), -kLongestOdds / 2), kAnyDigit};
}

} // namespace sudokucam::page

#include "page/likeness.h"

#include "mesh/statistics.h"
#include "page/glyph_distances.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace sudokucam::page {
namespace {

using digits::DigitCosts;
using digits::kDigitCount;

constexpr std::size_t kLeastGlyphs = 12;
constexpr float kUsualSpread = 0.35F; // of the log distance between glyphs of one digit
constexpr float kNatsPerLogDistance = 7;
constexpr float kMostNats = 10;
constexpr float kAbsentShare = 0.6F;
constexpr float kHalfTrust = 2;        // nats of penalty on even the best match
constexpr float kLeastBacking = 0.08F; // sum of squared probabilities, for a digit to count as present
constexpr float kMedianShare = 0.45F;  // so that of two equal examples the nearer counts
constexpr float kTwinSpread = 0.5F;
constexpr float kMisfitSpread =
    1.2F; // A glyph this far from its digit's other examples is not of their print.
constexpr float kLeastMisfit = 0.14F; // the same as a plain distance, however clean the print
constexpr float kPaleShare = 0.78F;   // of the usual contrast; a misfit in the same ink is only smudged
constexpr float kStrangenessPerLogDistance = 3;

using PerDigit = std::array<std::optional<float>, kDigitCount>;

/// The weighted median of the log distances from one glyph to the others that may be each digit.
PerDigit distancesToDigits(const cv::Mat1f& distances, int glyph, const std::vector<DigitCosts>& backing) {
    std::vector<int> nearestFirst(distances.cols);
    std::iota(nearestFirst.begin(), nearestFirst.end(), 0);
    std::erase(nearestFirst, glyph);
    std::sort(nearestFirst.begin(), nearestFirst.end(),
              [row = distances[glyph]](int a, int b) { return row[a] < row[b]; });
    PerDigit medians;
    for (int digit = 0; digit < kDigitCount; ++digit) {
        float total = 0;
        for (const int other : nearestFirst) {
            total += backing[other][digit];
        }
        float left = total * kMedianShare;
        for (auto other = nearestFirst.begin(); total > kLeastBacking && left > 0; ++other) {
            left -= backing[*other][digit];
            medians[digit] = distances(glyph, *other);
        }
    }
    return medians;
}

DigitCosts penalties(const PerDigit& medians, float usual) {
    const auto penalty = [usual](float median) {
        return kNatsPerLogDistance * std::max(0.F, median - usual - kUsualSpread);
    };
    float least = kMostNats;
    for (const std::optional<float>& median : medians) {
        least = median ? std::min(least, penalty(*median)) : least;
    }
    // A glyph unlike all the others is the only one of its digit, or is damaged: the odds are left near even.
    const float absent = kAbsentShare * least;
    const float trust = 1 / (1 + least / kHalfTrust);
    DigitCosts costs{};
    std::transform(medians.begin(), medians.end(), costs.begin(), [&](const std::optional<float>& median) {
        return trust * std::min(kMostNats, median ? penalty(*median) - absent : 0);
    });
    return costs;
}

} // namespace

void compareGlyphs(std::span<const digits::Glyph* const> glyphs, std::span<digits::Opinion> opinions) {
    if (glyphs.size() < kLeastGlyphs) {
        return;
    }
    const cv::Mat1f distances = logDistances(glyphs);
    std::vector<DigitCosts> backing;
    for (const digits::Opinion& opinion : opinions) {
        DigitCosts& weights = backing.emplace_back();
        std::transform(opinion.costs.begin(), opinion.costs.end(), weights.begin(),
                       [](float cost) { return std::exp(-2 * cost); });
    }
    std::vector<PerDigit> medians;
    std::vector<float> toOwn;
    std::vector<float> contrasts;
    for (int glyph = 0; glyph < distances.rows; ++glyph) {
        contrasts.push_back(glyphs[glyph]->contrast);
        medians.push_back(distancesToDigits(distances, glyph, backing));
        if (const std::optional<float> own =
                medians.back()[digits::likeliestDigit(opinions[glyph].costs) - 1]) {
            toOwn.push_back(*own);
        }
    }
    if (toOwn.size() < kLeastGlyphs / 2) {
        return;
    }
    const float usual = mesh::median(toOwn);
    const float usualContrast = mesh::median(contrasts);
    for (int glyph = 0; glyph < distances.rows; ++glyph) {
        digits::Opinion& opinion = opinions[glyph];
        const DigitCosts extra = penalties(medians[glyph], usual);
        std::transform(extra.begin(), extra.end(), opinion.costs.begin(), opinion.costs.begin(), std::plus());
        opinion.costs = digits::normalised(opinion.costs);
        const int digit = digits::likeliestDigit(opinion.costs) - 1;
        const float misfit =
            medians[glyph][digit].value_or(usual) - std::max(usual + kMisfitSpread, std::log(kLeastMisfit));
        // Of two that differ, either may be the odd one.
        const auto peers = std::count_if(backing.begin(), backing.end(),
                                         [&](const DigitCosts& weights) { return weights[digit] > 0.5F; });
        if (misfit > 0 && peers > 2 && glyphs[glyph]->contrast < kPaleShare * usualContrast) {
            opinion.strangeness = std::max(opinion.strangeness, 1 + kStrangenessPerLogDistance * misfit);
        } else if (*std::min_element(distances[glyph], distances[glyph] + distances.cols) <
                   usual + kTwinSpread) {
            opinion.strangeness = std::min(opinion.strangeness, 1.F);
        }
    }
}

} // namespace sudokucam::page

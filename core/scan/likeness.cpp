#include "scan/likeness.h"

#include "digits/vectors.h"
#include "grid/statistics.h"

#include <algorithm>
#include <cmath>

namespace sudokucam::scan {
namespace {

using digits::DigitCosts;
using digits::kDigitCount;

constexpr std::size_t kLeastGlyphs = 12;
constexpr float kSamplingDistance = 0.006F; // what two perfect copies differ by, on different pixels
constexpr float kUsualSpread = 0.35F;       // of the log distance between glyphs of one digit
constexpr float kNatsPerLogDistance = 7;
constexpr float kMostNats = 10;
constexpr float kLeastBacking = 0.08F; // sum of squared probabilities, for a digit to count as present
constexpr float kTwinSpread = 0.5F;

/// The log of one minus the correlation, for every pair.
cv::Mat1f logDistances(std::span<const digits::Glyph* const> glyphs) {
    std::vector<digits::Patch> patches;
    patches.reserve(glyphs.size());
    for (const digits::Glyph* glyph : glyphs) {
        patches.push_back(digits::standardised(glyph->patch));
    }
    const auto count = static_cast<int>(glyphs.size());
    cv::Mat1f distances(count, count, 1.F);
    for (int a = 0; a < count; ++a) {
        for (int b = 0; b < a; ++b) {
            distances(a, b) = distances(b, a) =
                std::log(1 - digits::dot(patches[a], patches[b]) + kSamplingDistance);
        }
    }
    return distances;
}

using PerDigit = std::array<std::optional<float>, kDigitCount>;

/// The mean log distance from one glyph to the others that may be each digit.
PerDigit distancesToDigits(const cv::Mat1f& distances, int glyph, const std::vector<DigitCosts>& backing) {
    PerDigit means;
    for (int digit = 0; digit < kDigitCount; ++digit) {
        float total = 0;
        float sum = 0;
        for (int other = 0; other < distances.cols; ++other) {
            const float weight = other == glyph ? 0 : backing[other][digit];
            total += weight;
            sum += weight * distances(glyph, other);
        }
        if (total > kLeastBacking) {
            means[digit] = sum / total;
        }
    }
    return means;
}

DigitCosts penalties(const PerDigit& means, float usual) {
    const auto penalty = [usual](float mean) {
        return kNatsPerLogDistance * std::max(0.F, mean - usual - kUsualSpread);
    };
    float least = kMostNats;
    for (const std::optional<float>& mean : means) {
        least = mean ? std::min(least, penalty(*mean)) : least;
    }
    // A glyph unlike all the others is the only one of its digit, or is damaged: the odds are left near even.
    const float absent = 0.6F * least;
    DigitCosts costs{};
    std::transform(means.begin(), means.end(), costs.begin(), [&](const std::optional<float>& mean) {
        return std::min(kMostNats, mean ? penalty(*mean) - absent : 0);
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
    std::vector<PerDigit> means;
    std::vector<float> toOwn;
    for (int glyph = 0; glyph < distances.rows; ++glyph) {
        means.push_back(distancesToDigits(distances, glyph, backing));
        if (const std::optional<float> own =
                means.back()[digits::likeliestDigit(opinions[glyph].costs) - 1]) {
            toOwn.push_back(*own);
        }
    }
    if (toOwn.size() < kLeastGlyphs / 2) {
        return;
    }
    const float usual = grid::median(toOwn);
    for (int glyph = 0; glyph < distances.rows; ++glyph) {
        digits::Opinion& opinion = opinions[glyph];
        const DigitCosts extra = penalties(means[glyph], usual);
        std::transform(extra.begin(), extra.end(), opinion.costs.begin(), opinion.costs.begin(), std::plus());
        opinion.costs = digits::normalised(opinion.costs);
        if (*std::min_element(distances[glyph], distances[glyph] + distances.cols) < usual + kTwinSpread) {
            opinion.strangeness = std::min(opinion.strangeness, 1.F);
        }
    }
}

} // namespace sudokucam::scan

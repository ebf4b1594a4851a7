#include "page/sorting.h"

#include "digits/vectors.h"
#include "page/glyph_distances.h"

#include <algorithm>
#include <cmath>
#include <numeric>

// The sorter is trained on these features, so any change here needs ./dev train.
namespace sudokucam::page {
namespace {

/// The least by which each trait varies among perfect print, and a usual amount for handwriting.
constexpr Traits kPrintSpread{0.012F, 0.03F, 0.008F, 0.008F, 0.03F, 0.02F, 0.02F, 0.04F, 0.05F};
constexpr Traits kHandSpread{0.1F, 0.1F, 0.06F, 0.06F, 0.4F, 0.25F, 0.25F, 0.25F, 0.15F};
constexpr float kNeighbourhood = 3;    // cells; light, focus and folds change over about this far
constexpr float kHandPriorMass = 1.5F; // marks
constexpr float kPrintPriorMass = 0.3F;
constexpr float kTwinDoubt = 0.5F; // log distance for each nat against the twin being print
constexpr float kFarthestTwin = 0.5F;

/// Like a log for large values, with their sign, so that no outlier swamps the network.
float squashed(float value) {
    return value / std::sqrt(std::sqrt(1 + value * value * std::abs(value)));
}

float weightedMean(std::span<const float> weights, const auto& valueAt) {
    float sum = 0;
    float mass = 1e-3F;
    for (int index = 0; index < std::ssize(weights); ++index) {
        sum += weights[index] * valueAt(index);
        mass += weights[index];
    }
    return sum / mass;
}

std::vector<float> probabilitiesOf(std::span<const InkOdds> sortings, InkKind sort) {
    std::vector<float> weights(sortings.size());
    std::transform(sortings.begin(), sortings.end(), weights.begin(),
                   [sort](const InkOdds& sorting) { return std::exp(std::max(sorting[sort], -20.F)); });
    return weights;
}

bool isBeyondDoubt(const InkOdds& sorting) {
    constexpr float kClearOdds = 7; // nats
    return sorting.oddsOf(InkKind::print) > kClearOdds || sorting.oddsOf(InkKind::other) > kClearOdds;
}

} // namespace

InkOdds InkOdds::fromScores(std::span<const float> scores) {
    const float top = *std::max_element(scores.begin(), scores.end());
    float total = 0;
    for (const float score : scores) {
        total += std::exp(score - top);
    }
    InkOdds sorting;
    std::transform(scores.begin(), scores.end(), sorting.logs.begin(),
                   [shift = top + std::log(total)](float score) { return score - shift; });
    return sorting;
}

float InkOdds::oddsOf(InkKind sort) const {
    const auto index = static_cast<std::size_t>(sort);
    const auto [low, high] =
        std::minmax(logs[(index + 1) % kInkKindCount], logs[(index + 2) % kInkKindCount]);
    return logs[index] - high - std::log1p(std::exp(low - high));
}

/// How each mark departs from the others of one sort near it, and by how much those usually do.
struct InkSorter::Style {
    std::vector<Traits> departures;
    Traits spread{};
    float mass = 0;
};

/// The printed mark that looks most like this one.
struct InkSorter::Twin {
    int index = 0;
    float distance = kFarthestTwin;
    float handDistance = kFarthestTwin; ///< The same among handwriting.
    float namesakes = 0;                ///< Printed marks read as the same digit.
};

InkSorter::InkSorter(const PageInk& marks, std::span<const digits::Opinion> opinions,
                     const digits::Network& strokes)
    : strongDarkness_(darknessOf(marks.strongContrast)), noiseDarkness_(darknessOf(marks.noiseContrast)) {
    std::vector<const digits::Glyph*> glyphs;
    for (const Mark& mark : marks.marks) {
        const digits::Opinion& opinion = opinions[members_.size()];
        members_.push_back(
            {traitsOf(mark), InkOdds::fromScores(strokes.scores(digits::standardised(mark.glyph.patch))),
             cv::Point2f(mark.cell.column(), mark.cell.row()), mark.glyph.window,
             std::log(opinion.strangeness + 0.1F), mark.glyph.body.height / mark.glyph.bounds.height,
             digits::likeliestDigit(opinion.costs)});
        glyphs.push_back(&mark.glyph);
    }
    distances_ = logDistances(glyphs);
}

std::vector<InkOdds> InkSorter::firstGuess() const {
    constexpr float kFaint = -1.3F; // darkness, against that of a well-inked digit
    constexpr float kShort = 0.28F; // cells
    std::vector<InkOdds> sortings;
    sortings.reserve(members_.size());
    for (const Member& member : members_) {
        std::array scores = member.byShape.logs;
        scores.back() += 8 * std::max(0.F, kFaint + strongDarkness_ - member.traits[Trait::darkness]) +
                         60 * std::max(0.F, kShort - member.traits[Trait::height]);
        sortings.push_back(InkOdds::fromScores(scores));
    }
    return sortings;
}

InkSorter::Style InkSorter::styleOf(std::span<const float> weights, float priorMass) const {
    Style style{
        std::vector<Traits>(members_.size()), {}, std::accumulate(weights.begin(), weights.end(), 0.F)};
    std::vector<Traits> sums(members_.size());
    std::vector<float> masses(members_.size(), 1e-6F);
    for (std::size_t other = 0; other < members_.size(); ++other) {
        // Squared, so that a few sure marks outweigh many unlikely ones.
        const float weight = weights[other] * weights[other];
        for (std::size_t index = 0; weight > 1e-4F && index < members_.size(); ++index) {
            const cv::Point2f apart = members_[index].place - members_[other].place;
            const float share =
                index == other ? 0 : weight / (kNeighbourhood * kNeighbourhood + apart.dot(apart));
            masses[index] += share;
            for (int trait = 0; trait < Trait::count; ++trait) {
                sums[index][trait] += share * (members_[index].traits[trait] - members_[other].traits[trait]);
            }
        }
    }
    for (int trait = 0; trait < Trait::count; ++trait) {
        float total = priorMass * kHandSpread[trait];
        for (std::size_t index = 0; index < members_.size(); ++index) {
            style.departures[index][trait] = sums[index][trait] / masses[index];
            total += weights[index] * std::abs(style.departures[index][trait]);
        }
        style.spread[trait] = kPrintSpread[trait] + total / (style.mass + priorMass);
    }
    return style;
}

InkSorter::Twin InkSorter::twinOf(int index, std::span<const InkOdds> sortings,
                                  std::span<const float> print) const {
    Twin twin{.index = index};
    const float* distances = distances_[index];
    for (int other = 0; other < distances_.cols; ++other) {
        if (const float distance = distances[other] - kTwinDoubt * sortings[other][InkKind::print];
            distance < twin.distance) {
            twin.distance = distance;
            twin.index = other;
        }
        twin.handDistance = std::min(twin.handDistance,
                                     distances[other] - kTwinDoubt * sortings[other][InkKind::handwriting]);
        twin.namesakes += other != index && members_[other].digit == members_[index].digit ? print[other] : 0;
    }
    return twin;
}

/// Each is scaled so that 1 is about what two printings of one digit differ by.
std::array<float, 8> InkSorter::gapsBetween(const Member& own, const Member& like) {
    const cv::Point2f shift = (own.window.tl() + own.window.br() - like.window.tl() - like.window.br()) / 2;
    const auto gap = [&](int trait) { return std::abs(own.traits[trait] - like.traits[trait]); };
    return {static_cast<float>(like.digit == own.digit),
            squashed(25 * std::abs(own.window.height - like.window.height)),
            squashed(25 * std::abs(own.window.width - like.window.width)),
            squashed(30 * std::abs(shift.x)),
            squashed(30 * std::abs(shift.y)),
            squashed(8 * gap(Trait::thickness)),
            squashed(8 * gap(Trait::darkness)),
            squashed(20 * gap(Trait::slant))};
}

std::vector<InkSorter::Features> InkSorter::compare(std::span<const InkOdds> sortings) const {
    const std::vector<float> print = probabilitiesOf(sortings, InkKind::print);
    const std::vector<float> hand = probabilitiesOf(sortings, InkKind::handwriting);
    const Style printed = styleOf(print, kPrintPriorMass);
    const Style written = styleOf(hand, kHandPriorMass);
    std::vector<Twin> twins(members_.size());
    for (int index = 0; index < std::ssize(twins); ++index) {
        twins[index] = twinOf(index, sortings, print);
    }
    const auto shapeOdds = [&](int index) {
        return members_[index].byShape[InkKind::print] - members_[index].byShape[InkKind::handwriting];
    };
    const float usualTwin = weightedMean(print, [&](int index) { return twins[index].distance; });
    const float usualShape = weightedMean(print, shapeOdds);
    const float usualStrangeness =
        weightedMean(print, [&](int index) { return members_[index].strangeness; });
    Traits looseness{};
    for (int trait = 0; trait < Trait::count; ++trait) {
        looseness[trait] = std::log(printed.spread[trait] / kHandSpread[trait]) + 1;
    }

    std::vector<Features> all(members_.size());
    for (int index = 0; index < std::ssize(all); ++index) {
        const Member& own = members_[index];
        const Twin& twin = twins[index];

        const float otherHands = written.mass - hand[index];
        const auto fromPrint = [&](int trait) {
            return squashed(printed.departures[index][trait] / printed.spread[trait]);
        };
        float* next = all[index].data();
        for (int trait = 0; trait < Trait::count; ++trait) {
            const float fromHand =
                std::abs(squashed(written.departures[index][trait] / written.spread[trait]));
            *next++ = std::abs(fromPrint(trait));
            *next++ = otherHands / (otherHands + 1) * (fromHand - std::abs(fromPrint(trait)));
            *next++ = looseness[trait];
        }
        const std::array lead{fromPrint(Trait::height),          fromPrint(Trait::darkness),
                              fromPrint(Trait::thickness),       fromPrint(Trait::slant),
                              twin.distance - usualTwin,         usualTwin + 3,
                              twin.handDistance - twin.distance, std::min(twin.namesakes, 2.F)};
        const std::array gaps = gapsBetween(own, members_[twin.index]);
        const std::array looks{shapeOdds(index) / 4,
                               usualShape / 4,
                               own.byShape.oddsOf(InkKind::other) / 4,
                               own.strangeness,
                               usualStrangeness,
                               static_cast<float>(own.digit == 1),
                               4 * own.traits[Trait::height] - 2,
                               3 * own.wholeness,
                               own.traits[Trait::darkness] + 1,
                               own.traits[Trait::darkness] - noiseDarkness_};
        const std::array counts{std::log(otherHands + 0.1F) / 2,
                                std::log(printed.mass - print[index] + 1) - 3,
                                (printed.mass + written.mass) / 40};
        static_assert(3 * sizeof(Traits) + sizeof lead + sizeof gaps + sizeof looks + sizeof counts ==
                      sizeof(Features));
        for (const std::span<const float> part :
             std::array<std::span<const float>, 4>{lead, gaps, looks, counts}) {
            next = std::copy(part.begin(), part.end(), next);
        }
    }
    return all;
}

std::vector<InkOdds> InkSorter::improve(std::span<const InkOdds> sortings,
                                        const digits::Network& sorter) const {
    std::vector<InkOdds> better;
    better.reserve(members_.size());
    for (const Features& features : compare(sortings)) {
        better.push_back(InkOdds::fromScores(sorter.scores(features)));
    }
    return better;
}

std::vector<InkOdds> InkSorter::sort(const digits::Network& sorter) const {
    std::vector<InkOdds> sortings = firstGuess();
    for (int round = 0; round < kRounds; ++round) {
        sortings = improve(sortings, sorter);
        if (std::all_of(sortings.begin(), sortings.end(), isBeyondDoubt)) {
            break;
        }
    }
    return sortings;
}

} // namespace sudokucam::page

#include "page/wide_marks.h"

#include "digits/readers.h"
#include "digits/vectors.h"
#include "mesh/opencv_geometry.h"
#include "page/thresholds.h"

#include <algorithm>
#include <cmath>

namespace sudokucam::page {

namespace {

using digits::Alphabet;

/// A 0 that stands to the right would pass for part of a 10, so the ink is moved to the middle.
cv::Mat1b centred(const cv::Mat1b& evened) {
    constexpr int kRim = 3; // pixels
    const cv::Range inside(kRim, digits::kCellPixels - kRim);
    cv::Mat1b columns;
    cv::reduce(evened(cv::Range(2 * kRim, digits::kCellPixels - 2 * kRim), inside), columns, 0,
               cv::REDUCE_MAX);
    const cv::Rect ink = cv::boundingRect(columns > 128);
    const int shift = ink.empty() ? 0 : (inside.size() - ink.x - ink.br().x) / 2;
    cv::Mat1b moved = evened.clone();
    for (int x = inside.start; x < inside.end; ++x) {
        evened.col(std::clamp(x - shift, inside.start, inside.end - 1)).copyTo(moved.col(x));
    }
    return moved;
}

/// The zones know only 1 to 9, and in print they tell those apart better. The nine keep their share.
void consultZones(const Mark& mark, digits::SymbolLook& look) {
    const std::span<float> logs = std::span(look.symbolLogs).subspan(1, digits::kDigitCount);
    const float share = digits::logSum(logs);
    if (share < -kThresholds.model.plainKind || mark.glyph.contrast == 0) {
        return;
    }
    const digits::Opinion opinion = digits::readZonesThenNetwork(mark.glyph, digits::builtInModels());
    const float weight = opinion.strangeness > 1
                             ? 0
                             : kThresholds.wide.zonesWeight *
                                   std::exp(look.formLogs[static_cast<std::size_t>(digits::Form::typeset)]);
    std::ranges::transform(logs, opinion.costs, logs.begin(),
                           [weight](float log, float cost) { return log - weight * cost; });
    std::ranges::transform(logs, logs.begin(),
                           [shift = share - digits::logSum(logs)](float log) { return log + shift; });
}

digits::Costs costsIn(Alphabet alphabet, const digits::SymbolLook& look, int digitCount) {
    digits::Costs costs(digitCount);
    for (int digit = 1; digit <= digitCount; ++digit) {
        costs[digit - 1] = -look.symbolLogs[digits::symbolFor(digit, alphabet)];
    }
    return costs;
}

/// Nats against the print being of that alphabet.
float misfitOf(Alphabet alphabet, std::span<const digits::SymbolLook> looks, int digitCount) {
    float misfit = 0;
    for (const digits::SymbolLook& look : looks) {
        misfit +=
            std::exp(look.formLogs[static_cast<std::size_t>(digits::Form::typeset)]) *
            std::min(std::ranges::min(costsIn(alphabet, look, digitCount)), kThresholds.model.plainDigit);
    }
    return misfit;
}

/// Print is all alike in its ink and in where its tops lie, which says more than the shape of one glyph.
void compareWithPrint(const FrontView& view, const PageInk& marks, std::span<CellOdds> odds) {
    constexpr auto kLikeness = kThresholds.wide;
    const auto areAlike = [&](const Mark& a, const Mark& b) {
        return std::abs(a.glyph.bounds.height - b.glyph.bounds.height) < kLikeness.sizeReach &&
               std::abs(a.glyph.bounds.y - b.glyph.bounds.y) < kLikeness.sizeReach &&
               colourDistance(view.ink[a.cell], view.ink[b.cell]) < kLikeness.inkReach;
    };
    std::vector<Mark> print;
    for (std::size_t index = 0; index < odds.size(); ++index) {
        if (odds[index].oddsOf({Kind::clue}) > kThresholds.model.plainKind) {
            print.push_back(marks.marks[index]);
        }
    }
    for (std::size_t index = 0; index < odds.size(); ++index) {
        const auto likes = std::ranges::count_if(
            print, [&](const Mark& other) { return areAlike(marks.marks[index], other); });
        if (likes >= kLikeness.fewestAlike) {
            odds[index].kindLogs[static_cast<std::size_t>(Kind::clue)] += kLikeness.worth;
            odds[index].kindLogs = digits::logSoftmax(odds[index].kindLogs);
        }
    }
}

/// The page's other clues serve as templates: an f that is like its other f's, and unlike its 1's, is no 1,
/// and it is not damaged. A symbol of which the page seems to have none loses nothing.
void compareShapes(const PageInk& marks, std::span<CellOdds> odds) {
    constexpr auto kLikeness = kThresholds.wide;
    std::vector<std::size_t> clues;
    std::vector<digits::Patch> patches;
    std::vector<int> symbols;
    for (std::size_t index = 0; index < odds.size(); ++index) {
        if (odds[index].likeliest() == Kind::clue && marks.marks[index].glyph.contrast > 0) {
            clues.push_back(index);
            patches.push_back(digits::standardised(marks.marks[index].glyph.patch));
            symbols.push_back(digits::likeliestDigit(odds[index].costs) - 1);
        }
    }
    constexpr float kNone = std::numeric_limits<float>::max();
    std::vector nearest(clues.size(), std::vector(puzzle::kMostDigits, kNone)); // by clue, then symbol
    for (std::size_t a = 0; a < clues.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            const float distance = 1 - digits::dot(patches[a], patches[b]) + kLikeness.shapeNoise;
            nearest[a][symbols[b]] = std::min(nearest[a][symbols[b]], distance);
            nearest[b][symbols[a]] = std::min(nearest[b][symbols[a]], distance);
        }
    }
    for (std::size_t clue = 0; clue < clues.size(); ++clue) {
        CellOdds& own = odds[clues[clue]];
        float least = kLikeness.worth;
        for (int symbol = 0; symbol < own.costs.size(); ++symbol) {
            if (symbol != symbols[clue] && nearest[clue][symbol] != kNone) {
                const float gain = std::clamp(
                    kLikeness.shapeWeight * std::log(nearest[clue][symbol] / nearest[clue][symbols[clue]]),
                    0.F, kLikeness.worth);
                own.costs[symbol] += gain;
                least = std::min(least, gain);
            }
        }
        own.kindLogs[static_cast<std::size_t>(Kind::damaged)] -=
            nearest[clue][symbols[clue]] == kNone ? 0 : least;
        own.kindLogs = digits::logSoftmax(own.kindLogs);
        digits::normalise(own.costs);
    }
}

} // namespace

WideMarks readWideMarks(const FrontView& view, const PageInk& marks, std::optional<Alphabet> alphabet) {
    std::vector<digits::SymbolLook> looks;
    looks.reserve(marks.marks.size());
    for (const Mark& mark : marks.marks) {
        looks.push_back(digits::lookAtSymbol(centred(digits::evenedOut(view.front(cellPixels(mark.cell))))));
        consultZones(mark, looks.back());
    }
    std::vector<std::pair<float, Alphabet>> fits;
    for (const Alphabet each : {Alphabet::fromOne, Alphabet::fromZero, Alphabet::numbers}) {
        fits.emplace_back(misfitOf(each, looks, view.side()), each);
    }
    std::ranges::sort(fits);
    const bool isSure = alphabet || fits[1].first - fits[0].first > kThresholds.model.plainKind;
    const Alphabet chosen = alphabet.value_or(fits[0].second);

    WideMarks read{{}, isSure ? std::optional(chosen) : std::nullopt};
    // The forms are in the order of the kinds that they stand for.
    std::ranges::transform(looks, std::back_inserter(read.odds),
                           [](const digits::SymbolLook& look) { return CellOdds{look.formLogs}; });
    compareWithPrint(view, marks, read.odds);
    for (std::size_t index = 0; index < looks.size(); ++index) {
        CellOdds& odds = read.odds[index];
        odds.writtenOdds = odds.logOf(Kind::entry) - odds.logOf(Kind::clue);
        odds.keepTo(costsIn(chosen, looks[index], view.side()));
    }
    compareShapes(marks, read.odds);
    return read;
}

} // namespace sudokucam::page

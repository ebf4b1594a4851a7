#include "fit_sorting.h"

#include "digits/vectors.h"
#include "learn/fit_network.h"

namespace sudokucam::train {
namespace {

using scan::Lineup;
using Pages = std::span<const FilledPage>;

constexpr learn::NetworkPlan kStrokesPlan{
    .components = 56, .hiddenUnits = 64, .classes = scan::kSortCount, .steps = 50, .weightDecay = 3e-5F};
constexpr learn::NetworkPlan kSorterPlan{.components = Lineup::kFeatureCount,
                                         .hiddenUnits = 32,
                                         .classes = scan::kSortCount,
                                         .steps = 50,
                                         .weightDecay = 3e-5F};

Lineup lineUp(const FilledPage& page, const digits::Models& models) {
    std::vector<digits::Opinion> opinions;
    opinions.reserve(page.sorts.size());
    for (const scan::Mark& mark : page.marks.marks) {
        opinions.push_back(digits::readZones(mark.glyph, models));
    }
    return {page.marks, opinions, models.strokes};
}

learn::Examples patchesOf(Pages pages) {
    learn::Examples examples;
    for (const FilledPage& page : pages) {
        for (std::size_t index = 0; index < page.sorts.size(); ++index) {
            examples.add(digits::standardised(page.marks.marks[index].glyph.patch),
                         static_cast<int>(page.sorts[index]));
        }
    }
    return examples;
}

/// Adds them as the sorter so far would meet them. The pages take turns at the first `rounds` rounds.
learn::Examples comparisonsOf(Pages pages, const digits::Models& models, int rounds,
                              learn::Examples examples = {}) {
    int turn = 0;
    for (const FilledPage& page : pages) {
        const Lineup lineup = lineUp(page, models);
        std::vector<scan::Sorting> sortings = lineup.firstGuess();
        for (int round = turn++ % rounds; round > 0; --round) {
            sortings = lineup.improve(sortings, models.sorter);
        }
        const std::vector<Lineup::Features> features = lineup.compare(sortings);
        for (std::size_t index = 0; index < features.size(); ++index) {
            examples.add(features[index], static_cast<int>(page.sorts[index]));
        }
    }
    return examples;
}

} // namespace

void fitSorting(Pages training, Pages calibration, digits::Models& models) {
    const auto quietly = [](int, double) {};
    // The sorter must see the first network as it does on pages that it has not learnt.
    const std::size_t split = training.size() * 2 / 5;
    models.strokes =
        learn::fitNetwork(patchesOf(training.first(split)), patchesOf(calibration), kStrokesPlan, quietly);
    // It feeds on its own output, so each fit also keeps what the earlier ones led to.
    learn::Examples met;
    for (const int rounds : {1, Lineup::kRounds, Lineup::kRounds}) {
        met = comparisonsOf(training.subspan(split), models, rounds, met);
        models.sorter =
            learn::fitNetwork(met, comparisonsOf(calibration, models, rounds), kSorterPlan, quietly);
    }
}

double sortingAccuracy(Pages pages, const digits::Models& models) {
    double right = 0;
    double all = 0;
    for (const FilledPage& page : pages) {
        const std::vector<scan::Sorting> sortings = lineUp(page, models).sort(models.sorter);
        for (std::size_t index = 0; index < sortings.size(); ++index, ++all) {
            right +=
                (sortings[index].oddsOf(scan::Sort::print) > 0) == (page.sorts[index] == scan::Sort::print)
                    ? 1
                    : 0;
        }
    }
    return right / all;
}

} // namespace sudokucam::train
